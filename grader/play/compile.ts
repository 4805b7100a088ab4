import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import type { SourceFile } from '../intake/submission.js';

export interface Compiled {
  /** JavaScript for the browser, with a source map for its debugger. */
  code: string;
  /** For each line of `code`: the columns at which a line of the source takes over. */
  origins: [column: number, sourceLine: number][][];
  syntaxError?: { message: string; line: number };
}

/** Strips the types of one file. It reads no other file, whatever the source asks for. */
export function compile(file: SourceFile): Compiled {
  const { outputText, sourceMapText, diagnostics } = ts.transpileModule(file.text, {
    fileName: `${file.module}.${file.language}`,
    reportDiagnostics: true,
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.ESNext,
      sourceMap: true,
      inlineSources: true,
    },
  });
  const mapUrl = `data:application/json;base64,${Buffer.from(sourceMapText!).toString('base64')}`;
  const first = diagnostics?.[0];
  return {
    code: outputText.replace(/(?<=\/\/# sourceMappingURL=).*$/, mapUrl),
    origins: decodedMappings(new TraceMap(sourceMapText!)).map((segments) =>
      segments.map(([column, , sourceLine = 0]) => [column, sourceLine + 1]),
    ),
    syntaxError: first && {
      message: ts.flattenDiagnosticMessageText(first.messageText, ' '),
      line: file.text.slice(0, first.start).split('\n').length,
    },
  };
}
