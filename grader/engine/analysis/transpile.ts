import { parse } from 'acorn';
import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import ts from 'typescript';
import { clip } from '../text.js';
import { type Problem } from './compiled.js';

export interface Transpiled {
  code: string;
  sourceLines: number[];
}

/** Both languages go through TypeScript, so they behave alike. The result is in strict mode. */
export function transpile(text: string): Transpiled {
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    compilerOptions: {
      target: ts.ScriptTarget.ES2022,
      module: ts.ModuleKind.CommonJS,
      alwaysStrict: true,
      removeComments: true,
      sourceMap: true,
    },
  });
  const lines = decodedMappings(new TraceMap(sourceMapText!));
  return { code: outputText, sourceLines: lines.map(([first]) => (first?.[2] ?? -1) + 1) };
}

export function parseErrorIn(source: ts.SourceFile): Problem | undefined {
  const [first] = (source as unknown as { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics;
  return first && problemOf(first);
}

/** What only an engine rejects, such as an undeclared `#field`. Nothing is run. */
export function earlyErrorIn({ code, sourceLines }: Transpiled): Problem | undefined {
  try {
    parse(code, { ecmaVersion: 'latest' });
    return undefined;
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const { line } = (error as SyntaxError & { loc: { line: number } }).loc;
    return { message: clip(`${error.message}.`, 300), line: sourceLines[line - 1] || undefined };
  }
}

export function problemOf({ messageText, file, start }: ts.Diagnostic): Problem {
  return {
    message: clip(ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '), 300),
    line: file && file.getLineAndCharacterOfPosition(start ?? 0).line + 1,
  };
}
