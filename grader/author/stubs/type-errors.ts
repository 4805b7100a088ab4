import ts from 'typescript';
import type { Lab } from '../../node/lab.js';
import { shown } from '../../node/paths.js';
import { STUDENT_COMPILER_OPTIONS } from '../../engine/analysis/compiler-options.js';
import { stubPath } from './index.js';

/** What `tsc --strict` says of the written stubs: a signature may lean on a left-out helper. */
export function stubTypeErrors(lab: Lab): string[] {
  const files = lab.modules.map((module) => stubPath(lab, module, 'ts'));
  const { options } = ts.convertCompilerOptionsFromJson(STUDENT_COMPILER_OPTIONS, lab.dirs.starter);
  const program = ts.createProgram(files, options);
  return files.flatMap((file) => {
    const source = program.getSourceFile(file)!;
    return ts.getPreEmitDiagnostics(program, source).map(({ start = 0, messageText }) => {
      const line = source.getLineAndCharacterOfPosition(start).line + 1;
      return `${shown(file)}:${line}: ${ts.flattenDiagnosticMessageText(messageText, ' ')}`;
    });
  });
}
