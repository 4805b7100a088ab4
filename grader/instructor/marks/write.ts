// A file for marks/, as the report saves it.
import type { Mark } from './mark.js';

export const COLUMNS = ['row', 'points', 'file', 'line', 'comment'] as const;
/** What only the report needs to fill in. */
export const EXTRAS = ['by', 'submission', 'version', 'key', 'replaces'] as const;

/** Where a spreadsheet would begin a formula. With semicolons for separators, that is after one too. */
const FORMULA = /(^|;)(?='*[\s"]*[=+@-])/g;
const GUARDED_FORMULA = /(^|;)'(?='*[\s"]*[=+@-])/g;
/** The reader would take such a line of a comment for a row that a stray quote had swallowed. */
const ROW_LIKE_LINE = /\n(?=\S)(?=(?:[^,\n]*,){5})/g;

export function marksCsv(marks: Mark[]): string {
  const header = ['id', ...COLUMNS, ...EXTRAS] as const;
  const rows = marks.map((mark) => header.map((column) => [mark[column] ?? ''].flat().join(' ')));
  // Excel needs the byte order mark to read UTF-8.
  return `\ufeff${[header, ...rows].map((cells) => `${cells.map(cellOf).join()}\r\n`).join('')}`;
}

function cellOf(text: string): string {
  const safe = text.trim().replace(FORMULA, "$1'").replace(ROW_LIKE_LINE, '\n ');
  return /[",;\t\r\n]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

/** A cell's text as it was before `marksCsv` guarded it. */
export function unguarded(text: string): string {
  return text.replace(GUARDED_FORMULA, '$1');
}
