import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import type { Origins } from '../../../ui/shared/report.js';
import type { SourceFile } from '../../engine/submission.js';

export interface Compiled {
  /** JavaScript without comments. */
  code: string;
  /** For the browser's debugger. */
  sourceMap: string;
  origins: Origins;
  /** What `code` imports; an import of types alone is gone. */
  imports: { specifier: string; line: number }[];
  syntaxError?: { message: string; line: number };
}

/** Strips the types of one file. It reads no other file, whatever the source asks for. */
export function compile({ module, language, text }: SourceFile): Compiled {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(text, {
    fileName: `${module}.${language}`,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      removeComments: true,
      sourceMap: true,
      inlineSources: true,
    },
  });
  const code = outputText.replace(/\/\/# sourceMappingURL=.*$/, '');
  const origins: Origins = decodedMappings(new TraceMap(sourceMapText!)).map((segments) =>
    segments.map(([column, , sourceLine = 0]) => [column, sourceLine + 1]),
  );
  const [first] = diagnostics ?? [];
  return {
    code,
    sourceMap: sourceMapText!,
    origins,
    imports: ts.preProcessFile(code).importedFiles.map(({ fileName, pos }) => ({
      specifier: fileName,
      line: origins[lineAt(code, pos) - 1]?.[0]?.[1] ?? 1,
    })),
    syntaxError: first && {
      message: ts.flattenDiagnosticMessageText(first.messageText, ' '),
      line: lineAt(text.trimEnd(), first.start),
    },
  };
}

function lineAt(text: string, offset = 0): number {
  return text.slice(0, offset).split('\n').length;
}
