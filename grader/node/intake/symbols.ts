// Symbols outside ASCII suffer on their way to us, and the damage is hard to see in an editor.
import type { Note } from '../../engine/submission.js';
import { clip, printable } from '../../engine/text.js';

const SYMBOL_WITH_SELECTOR = /(\p{So})[\ufe0e\ufe0f]+/gu;
const QUOTED_ODDITY = /(['"`])([?\P{ASCII}]{1,40}) ?\1/gu;

/** The text without the selectors that make a pasted symbol an emoji, and what to tell of it. */
export function dropEmojiSelectors(
  path: string,
  original: string,
  solution: string,
): { text: string; notes: Note[] } {
  const solutionCode = withoutComments(solution);
  // Where the lab itself uses the emoji, right code does too.
  const text = original.replace(SYMBOL_WITH_SELECTOR, (emoji, symbol: string) =>
    solutionCode.includes(emoji) ? emoji : symbol,
  );
  const notes: Note[] = [];
  if (withoutComments(text) !== withoutComments(original)) {
    notes.push({
      kind: 'harmless',
      text:
        `${path} has an invisible variation selector (U+FE0F or U+FE0E) after a symbol, as a ` +
        'pasted emoji does. It was graded without it. This costs nothing.',
    });
  }
  const damage = describeDamage(path, withoutComments(text), solutionCode);
  if (damage) notes.push({ kind: 'damaged-symbols', text: damage });
  return { text, notes };
}

function describeDamage(path: string, code: string, solution: string): string | undefined {
  const symbols = [...new Set(solution.match(/\P{ASCII}/gu))];
  const lost = symbols.filter((symbol) => !isWritten(symbol, code));
  // One foreign character is just a wrong symbol; a symbol read in the wrong encoding is several.
  const garbled = [...code.matchAll(QUOTED_ODDITY)]
    .map(([, , content]) => content)
    .filter((content) => !symbols.some((symbol) => content.includes(symbol)))
    .filter((content) => /[?\ufffd]/.test(content) || [...content].length > 1);
  if (lost.length === 0 || garbled.join('').length < lost.length) return undefined;
  return (
    `An editor's encoding has destroyed the symbols in ${path}: it has ` +
    `"${printable(clip(garbled[0], 12))}" where ${lost.join(' ')} should be. Type them again and ` +
    `save the file as UTF-8, or write them as escapes, such as '${escaped(lost[0])}' for ${lost[0]}.`
  );
}

/** As itself, as an escape, or as a number for `String.fromCodePoint`. */
function isWritten(symbol: string, code: string): boolean {
  const point = symbol.codePointAt(0)!;
  const asNumber = new RegExp(
    `(\\\\u\\{?|[0\\\\]x)0{0,4}${point.toString(16)}|\\b${point}\\b`,
    'i',
  );
  return code.includes(symbol) || asNumber.test(code);
}

function escaped(symbol: string): string {
  return `\\u{${symbol.codePointAt(0)!.toString(16).toUpperCase()}}`;
}

/** Whole-line comments only: enough for a note, and it needs no parser. */
function withoutComments(text: string): string {
  return text
    .split('\n')
    .filter((line) => !/^(\/[/*]|\*)/.test(line.trimStart()))
    .join('\n');
}
