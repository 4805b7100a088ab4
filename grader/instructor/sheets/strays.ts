// A stray quotation mark or separator moves text from one student's row into another's, and the
// file may still be valid CSV. These checks find that from how the rows look.
import { UsageError } from '../../engine/errors.js';
import { clip, printable } from '../../engine/text.js';
import type { Sheet, SheetRow } from './cells.js';

export const SEPARATORS: Record<string, string> = {
  ',': 'commas',
  ';': 'semicolons',
  '\t': 'tabs',
};
export const LINE_END = /\r\n?|\n/;

export function refuseStrays(sheet: Sheet): void {
  for (const row of [sheet.header, ...sheet.rows]) {
    const mistake = strayQuote(row, sheet) ?? otherSeparator(row, sheet) ?? overflow(row, sheet);
    if (mistake) throw new UsageError(`${sheet.file}, line ${row.line}: ${printable(mistake)}`);
  }
}

function strayQuote({ cells, raw }: SheetRow, { delimiter }: Sheet): string | undefined {
  for (const [column, { text }] of cells.entries()) {
    const [, ...later] = text.split(LINE_END);
    if (later.length === 0) continue;
    const swallowed = later.find((line) => readsAsRow(line, delimiter, column + 1));
    const isWellQuoted = raw.includes(`"${text.replaceAll('"', '""')}"`);
    if (isWellQuoted && !swallowed) continue;
    const remedy = isWellQuoted
      ? 'If that line really is part of the text, begin it with a space'
      : 'Inside quoted text, write each quotation mark twice';
    return (
      `a quotation mark (") is not closed on this line, so its cell would take in the line ` +
      `"${clip(swallowed ?? later[0], 40)}". Close it, or remove it. ${remedy}`
    );
  }
  return undefined;
}

/** A row begins with an id or a name. Prose differs in that a space follows its commas. */
function readsAsRow(line: string, separator: string, leastCells: number): boolean {
  const [first, ...rest] = line.split(separator);
  if (rest.length < Math.max(1, leastCells - 1) || /^\s|^$|[()[\]{}=]/.test(first)) return false;
  return /^(\S*\d|\S+@\S+)$/.test(first) || /^[^ ]/.test(rest.join(separator));
}

function otherSeparator(row: SheetRow, { header, delimiter }: Sheet): string | undefined {
  const filled = row.cells.filter(({ text }) => text.trim()).length;
  if (row === header || header.cells.length < 2) return undefined;
  const other = Object.keys(SEPARATORS).find(
    (each) =>
      each !== delimiter &&
      row.cells[0].text.includes(each) &&
      readsAsRow(row.raw.trim(), each, filled + 1),
  );
  return (
    other &&
    `this row is separated by ${SEPARATORS[other]}, but the headings by ${SEPARATORS[delimiter]}. Use ${SEPARATORS[delimiter]} in every row`
  );
}

function overflow({ cells }: SheetRow, { header, delimiter }: Sheet): string | undefined {
  if (cells.slice(header.cells.length).every(({ text }) => !text.trim())) return undefined;
  return `there are more cells than headings. Put double quotes around any text or number that holds ${JSON.stringify(delimiter)}`;
}
