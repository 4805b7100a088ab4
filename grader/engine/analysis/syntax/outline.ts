// Cuts a file that does not parse into members and statements. It goes by how the lines look,
// since a parser's idea of where a broken member ends is often wrong.
import { headerOf } from './header.js';

/** Lines `from` up to but not including `to`, counted from 0. */
export interface Stretch {
  from: number;
  to: number;
}

export interface ClassOutline extends Stretch {
  name: string;
  /** The first line of each member. */
  starts: number[];
}

const COMMENT_OR_STRING = /\/\/.*|\/\*[^]*?\*\/|(['"`])(?:\\.|(?!\1).)*\1/g;
const CLASS_HEADER = /^\s*(?:[a-z]+ +)*class +([\w$]+)/;
const METHOD_HEADER =
  /^\s*(?!(?:if|else|for|while|switch|catch|function|return|export)\b)(?:[\w<>[\]]+ +)*\*?(?:#?[\w$]+|\[[\w.]+\])\s*(?:<[^()]*>)?\([^()]*\)\s*(?::.*)?\{/;
const MAX_HEADER_LENGTH = 300;

/** The lines with their comments, and the insides of their strings, turned to spaces. */
export function bareLines(text: string): string[] {
  return text
    .replace(COMMENT_OR_STRING, (found, quote?: string) =>
      quote ? quote + ' '.repeat(found.length - 2) + quote : found.replace(/./g, ' '),
    )
    .split('\n');
}

export function indentOf(line: string): number {
  return /^\s*/.exec(line)![0].replaceAll('\t', '    ').length;
}

/** How many more braces the lines open than they close. */
export function openBraces(lines: string[]): number {
  const text = lines.join('');
  return text.split('{').length - text.split('}').length;
}

export function classOutlines(lines: string[]): ClassOutline[] {
  const headers = lines.flatMap((line, from) => {
    const name = CLASS_HEADER.exec(line.slice(0, MAX_HEADER_LENGTH))?.[1];
    return name ? [{ name, from }] : [];
  });
  return headers.map(({ name, from }, index) =>
    outlineOf(lines, name, { from, to: headers[index + 1]?.from ?? lines.length }),
  );
}

function outlineOf(lines: string[], name: string, { from, to }: Stretch): ClassOutline {
  const margin = indentOf(lines[from]);
  const starts: number[] = [];
  let memberIndent: number | undefined;
  let depth = openBraces([lines[from]]);
  let previous = from;
  for (let index = from + 1; index < to; index++) {
    const line = lines[index].slice(0, MAX_HEADER_LENGTH);
    if (!line.trim()) continue;
    const indent = indentOf(line);
    if (/^\s*[\w$#*[]/.test(line)) {
      const isMethod = METHOD_HEADER.test(line);
      const isIndented = (memberIndent ?? indent) > margin;
      const followsClose = isIndented && /^\s*\}/.test(lines[previous]);
      const isOver =
        (depth <= 0 && starts.length > 0) ||
        /^\s*export\b/.test(line) ||
        (followsClose && indentOf(lines[previous]) <= margin);
      if (indent <= margin && !isMethod && isOver) break;
      memberIndent ??= indent;
      const isAtMemberLevel = isIndented ? indent > margin && indent <= memberIndent : depth <= 1;
      if (isMethod || isAtMemberLevel) starts.push(index);
    }
    depth += openBraces([lines[index]]);
    previous = index;
  }
  return { name, from, to: previous + 1, starts };
}

/** The line, counted from 1, at which a comment in this class holds the start of this method. */
export function lineInComment(text: string, className: string, method: string): number | undefined {
  const bare = bareLines(text);
  const { from = 0, to = 0 } = classOutlines(bare).find(({ name }) => name === className) ?? {};
  const index = text.split('\n', to).findIndex((line, at) => {
    const code = line.slice(0, MAX_HEADER_LENGTH).replace(/^\s*\/[/*]+/, '');
    const isComment = at > from && !bare[at].trim();
    return isComment && METHOD_HEADER.test(code) && headerOf(code, true)?.name === method;
  });
  return index === -1 ? undefined : index + 1;
}

/** The first line of each top-level statement in a stretch that holds no class. */
export function statementStarts(lines: string[], { from, to }: Stretch): number[] {
  const written = [...lines.keys()].slice(from, to).filter((index) => lines[index].trim());
  const margin = indentOf(lines[written[0]] ?? '');
  return written.filter(
    (index, place) =>
      place === 0 || (indentOf(lines[index]) <= margin && /^\s*[\w$]/.test(lines[index])),
  );
}

/** The line of the brace that has no partner, judged by where the indents stop agreeing. */
export function unmatchedBrace(lines: string[], { from, to }: Stretch): number {
  const isOneShort = openBraces(lines.slice(from, to)) > 0;
  const open: number[] = [];
  for (let index = from; index < to; index++) {
    for (const { 0: brace, index: column } of lines[index].matchAll(/[{}]/g)) {
      if (brace === '{') {
        open.push(index);
        continue;
      }
      const opener = open.pop();
      if (opener === undefined) return index;
      const startsLine = !lines[index].slice(0, column).trim();
      const shift = indentOf(lines[index]) - indentOf(lines[opener]);
      if (isOneShort && startsLine && shift < 0) return opener;
      if (!isOneShort && opener < index && shift > 0) return index;
    }
  }
  return open.at(-1) ?? from;
}
