import { TraceMap, decodedMappings } from '@jridgewell/trace-mapping';
import ts from 'typescript';

/** The engine's transpile step gives CommonJS, and a browser needs an ES module. */
export function transpile(text: string): { code: string; sourceLines: number[] } {
  const { outputText, sourceMapText } = ts.transpileModule(text, {
    compilerOptions: { target: ts.ScriptTarget.ES2022, removeComments: true, sourceMap: true },
  });
  const lines = decodedMappings(new TraceMap(sourceMapText!));
  return {
    code: outputText.replace(/\/\/# sourceMappingURL=.*$/, ''),
    sourceLines: lines.map(([first]) => (first?.[2] ?? -1) + 1),
  };
}
