import { LEAST_UPPER_BOUND, TraceMap, originalPositionFor } from '@jridgewell/trace-mapping';
import * as acorn from 'acorn';
import ts from 'typescript';
import { parseSource } from '../../model/read.js';
import { clip } from '../../text.js';
import type { LineMessage } from '../compiled.js';
import { transpile } from '../transpile.js';

/** A file that has no syntax error, both as written and as JavaScript. */
export interface Parsed {
  source: ts.SourceFile;
  code: string;
  tree: acorn.Program;
  tokens: acorn.Token[];
  /** The student's line for a place in `code`, or 0 for code that TypeScript added. */
  lineAt(place: acorn.Position): number;
}

export function parse(module: string, text: string): Parsed | LineMessage {
  const source = parseSource(`${module}.ts`, text);
  const parseError = parseErrorIn(source);
  if (parseError) return parseError;

  const { code, sourceMap } = transpile(source);
  const map = new TraceMap(sourceMap);
  const lineAt = (place: acorn.Position): number =>
    originalPositionFor(map, place).line ??
    originalPositionFor(map, { ...place, bias: LEAST_UPPER_BOUND }).line ??
    0;
  const tokens: acorn.Token[] = [];
  try {
    // TypeScript's parser leaves some errors, such as a name declared twice, to its type checker.
    const tree = acorn.parse(code, {
      ecmaVersion: 'latest',
      // As a module, it would reject an export list that names a class that is not written yet.
      sourceType: 'script',
      strict: true,
      allowImportExportEverywhere: true,
      allowAwaitOutsideFunction: true,
      checkPrivateFields: false,
      locations: true,
      ranges: true,
      onToken: tokens,
    } as acorn.Options);
    const stray = privateOutsideClass(tree, tokens);
    if (!stray) return { source, code, tree, tokens, lineAt };
    const message = `${code.slice(stray.start, stray.end)} can be used only inside its own class.`;
    return { message, line: lineAt(stray.loc!.start) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const message = clip(error.message.replace(/ \(\d+:\d+\)$/, '.'), 300);
    return { message, line: lineAt((error as SyntaxError & { loc: acorn.Position }).loc) || 1 };
  }
}

/** Inside a class, linking can declare a # name that is missing. Outside one, nothing can. */
function privateOutsideClass(
  { body }: acorn.Program,
  tokens: acorn.Token[],
): acorn.Token | undefined {
  let [statement, isInClass] = [0, false];
  return tokens.find(({ start, type }) => {
    while (body[statement]?.end <= start) [statement, isInClass] = [statement + 1, false];
    isInClass ||= type.label === 'class';
    return type.label === 'privateId' && !isInClass;
  });
}

export function parseErrorIn(source: ts.SourceFile): LineMessage | undefined {
  const [first] = (source as unknown as { parseDiagnostics: ts.Diagnostic[] }).parseDiagnostics;
  return first && lineMessageOf(first);
}

export function lineMessageOf({ messageText, file, start }: ts.Diagnostic): LineMessage {
  return {
    message: clip(ts.flattenDiagnosticMessageText(messageText, ' ').replace(/\s+/g, ' '), 300),
    line: file ? file.getLineAndCharacterOfPosition(start ?? 0).line + 1 : 1,
  };
}
