// A syntax error in one class must not cost the other classes in its file.
import { parseSource } from '../model/read.js';
import type { Problem, SyntaxProblem } from './compiled.js';
import { earlyErrorIn, parseErrorIn, transpile } from './transpile.js';

const CLASS_HEADER = /^(?:export +)?(?:default +)?(?:abstract +)?class +(\w+)/;
/** Each part is parsed on its own, which would be slow for thousands. */
const MAX_CLASSES = 30;

interface Part {
  className?: string;
  firstLine: number;
  lines: string[];
}

/** Blanks each class, or stretch between classes, that does not parse. Lines keep their numbers. */
export function salvage(text: string): { text: string; syntaxErrors: SyntaxProblem[] } {
  const syntaxErrors: SyntaxProblem[] = [];
  const kept = partsOf(text).flatMap(({ className, firstLine, lines }) => {
    const error = syntaxErrorIn('\n'.repeat(firstLine) + lines.join('\n').trimEnd());
    if (error) syntaxErrors.push({ ...error, className });
    return error ? lines.map(() => '') : lines;
  });
  return { text: kept.join('\n'), syntaxErrors };
}

function syntaxErrorIn(text: string): Problem | undefined {
  return parseErrorIn(parseSource('part.ts', text)) ?? earlyErrorIn(transpile(text));
}

/** Goes by the margin, since the parser's idea of where a broken class ends is often wrong. */
function partsOf(text: string): Part[] {
  const lines = text.split('\n');
  const starts = lines
    .flatMap((line, index) => (index > 0 && CLASS_HEADER.test(line) ? [index] : []))
    .slice(0, MAX_CLASSES);
  return [0, ...starts].flatMap((firstLine, index): Part[] => {
    const stretch = lines.slice(firstLine, starts[index]);
    const className = CLASS_HEADER.exec(stretch[0])?.[1];
    const length = stretch.findIndex((line) => line.startsWith('}')) + 1;
    const after = stretch.slice(length);
    const endsThere = className && length > 0 && !syntaxErrorIn(after.join('\n'));
    if (!endsThere) return [{ className, firstLine, lines: stretch }];
    return [
      { className, firstLine, lines: stretch.slice(0, length) },
      { firstLine: firstLine + length, lines: after },
    ];
  });
}
