// The student's modules have no folder in a browser, so an import map finds them by bare names.
import type { Node, Program } from 'acorn';
import { simple } from 'acorn-walk';
import type MagicString from 'magic-string';
import { importedModule } from '../../engine/analysis/imports.js';
import type { SourceFile } from '../../engine/submission.js';

export function specifierOf(module: string): string {
  return `lab/${module}`;
}

export function redirectImports(
  program: Program,
  code: MagicString,
  files: Pick<SourceFile, 'module' | 'path'>[],
): void {
  const redirect = ({ source }: { source?: (Node & { value?: unknown }) | null }): void => {
    const module = typeof source?.value === 'string' && importedModule(source.value, files);
    if (module) code.update(source.start, source.end, JSON.stringify(specifierOf(module)));
  };
  simple(program, {
    ImportDeclaration: redirect,
    ImportExpression: redirect,
    ExportNamedDeclaration: redirect,
    ExportAllDeclaration: redirect,
  });
}
