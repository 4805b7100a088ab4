// A file that people type, with `id` and other columns of ours: adjustments and marks.
import { distance } from 'fastest-levenshtein';
import { UsageError } from '../../engine/errors.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { listed, printable } from '../../engine/text.js';
import { type Sheet, headingKey, headingsOf, isBlank, numberIn, textAt } from './cells.js';
import { readSheet } from './sheet.js';

export interface TypedRow {
  /** Its place in the file, for messages. */
  place: string;
  /** Empty if the file has no such column. */
  text(column: string): string;
  refusal(mistake: string): Error;
}

export type Warn = (message: string) => void;

/**
 * The file needs `id` and one of `columns`, and may have `extras`. Any other column, such as
 * `name`, is the user's own, and `warn` hears which they are.
 */
export function readTypedSheet(
  file: string,
  { columns, extras }: { columns: string[]; extras: string[] },
  warn: Warn,
): TypedRow[] {
  const known = ['id', ...columns, ...extras].map(headingKey);
  const sheet = readSheet(
    file,
    (row) =>
      headingsOf(row).includes('id')
        ? headingsOf(row).filter((heading) => known.includes(heading)).length
        : 0,
    'the column "id"',
  );
  checkHeadings(sheet, columns, known, warn);
  const headings = headingsOf(sheet.header);
  return sheet.rows
    .filter((row) => !isBlank(row) && headingsOf(row).join() !== headings.join())
    .map((row) => {
      const place = `${file}, row ${row.number}`;
      return {
        place,
        text: (column) => textAt(row, headings.indexOf(headingKey(column))),
        refusal: (mistake) => new UsageError(printable(`${place}: ${mistake}`)),
      };
    });
}

function checkHeadings(
  { file, header }: Sheet,
  columns: string[],
  known: string[],
  warn: Warn,
): void {
  const headings = headingsOf(header);
  const unused: string[] = [];
  for (const [column, heading] of headings.entries()) {
    const written = `"${printable(textAt(header, column))}"`;
    if (known.includes(heading)) {
      if (headings.indexOf(heading) < column)
        throw new UsageError(`${file}: the column ${written} is there twice`);
    } else if (heading) {
      const meant = columns.find((name) => {
        const key = headingKey(name);
        return !headings.includes(key) && (heading.includes(key) || distance(key, heading) < 2);
      });
      if (meant)
        throw new UsageError(`${file}: rename the column ${written} to "${meant}", or remove it`);
      unused.push(written);
    }
  }
  if (!columns.some((name) => headings.includes(headingKey(name)))) {
    throw new UsageError(`${file}: beside "id", it needs a column named ${listed(columns, 'or')}`);
  }
  if (unused.length > 0) warn(`${file}: nothing is read from ${listed(unused)}.`);
}

/** A number of points, in a lab that is out of `total`. Nothing if the cell is empty. */
export function pointsIn(row: TypedRow, column: string, total: number): number | undefined {
  const text = row.text(column);
  if (!text) return undefined;
  const value = numberIn(text);
  if (value === undefined)
    throw row.refusal(`${column} must be a plain number, such as 7.5, not "${text}"`);
  if (/^[+-]?[1-9][.,]\d{3}$/.test(text) && Math.abs(value) * 1000 <= 2 * total) {
    throw row.refusal(
      `"${text}" could be thousands or a decimal. Use no separator, or two decimal places`,
    );
  }
  return inHundredths(value);
}

/** Whoever writes "+3" or "-3" means a change, and not a score of 3. */
export function hasSign(text: string): boolean {
  return /^'?[+\-−–]/.test(text.normalize('NFKC'));
}

export function commentIn(row: TypedRow): string | undefined {
  return printable(row.text('comment').replace(/\r\n?/g, '\n')) || undefined;
}
