// adjustments.csv: the instructor's own decisions, which outlast every regrade.
import { distance } from 'fastest-levenshtein';
import { UsageError } from '../../engine/errors.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { parseInstant } from '../../engine/instant.js';
import { listed, printable } from '../../engine/text.js';
import type { Adjustment } from '../policy/final-score.js';
import {
  type Sheet,
  headingsOf,
  isBlank,
  numberIn,
  readSheet,
  refuseOverflow,
  textAt,
} from './sheet.js';

export interface AdjustmentRow {
  /** Its place in the file, for messages. */
  place: string;
  id: string;
  adjustment: Adjustment;
}

const COLUMNS = ['score', 'points', 'due', 'comment'];

/** Other columns, such as `name`, are the instructor's own. `warn` hears which they are. */
export function readAdjustments(
  file: string,
  total: number,
  warn: (message: string) => void,
): AdjustmentRow[] {
  const sheet = readSheet(file, (row) => headingsOf(row).includes('id'), 'the column "id"');
  const headings = checkedHeadings(sheet, warn);
  refuseOverflow(sheet);
  return sheet.rows
    .filter((row) => !isBlank(row))
    .flatMap((row) => {
      const place = `${file}, row ${row.number}`;
      const cell = (heading: string): string => textAt(row, headings.indexOf(heading));
      const adjustment = adjustmentIn(
        cell,
        total,
        (mistake) => new UsageError(`${place}: ${mistake}`),
      );
      return Object.keys(adjustment).length > 0 ? [{ place, id: cell('id'), adjustment }] : [];
    });
}

function checkedHeadings({ file, header }: Sheet, warn: (message: string) => void): string[] {
  const headings = headingsOf(header);
  const unused: string[] = [];
  for (const [column, heading] of headings.entries()) {
    const written = `"${textAt(header, column)}"`;
    if (heading === 'id' || COLUMNS.includes(heading)) {
      if (headings.indexOf(heading) < column)
        throw new UsageError(`${file}: the column ${written} is there twice`);
    } else if (heading) {
      const meant = COLUMNS.find(
        (name) =>
          !headings.includes(name) && (heading.includes(name) || distance(name, heading) < 2),
      );
      if (meant)
        throw new UsageError(`${file}: rename the column ${written} to "${meant}", or remove it`);
      unused.push(written);
    }
  }
  if (!COLUMNS.some((name) => headings.includes(name))) {
    throw new UsageError(`${file}: beside "id", it needs a column named ${listed(COLUMNS, 'or')}`);
  }
  if (unused.length > 0) warn(`${file}: nothing is read from ${listed(unused)}.`);
  return headings;
}

function adjustmentIn(
  cell: (heading: string) => string,
  total: number,
  refusal: (mistake: string) => Error,
): Adjustment {
  const adjustment: Adjustment = {};
  for (const heading of ['score', 'points'] as const) {
    const text = cell(heading);
    if (!text) continue;
    const value = numberIn(text);
    if (value === undefined)
      throw refusal(`${heading} must be a plain number, such as 7.5, not "${text}"`);
    if (heading === 'score' && value < 0)
      throw refusal(`score cannot be ${text}. To take points off, use the column "points"`);
    if (/^[+-]?[1-9][.,]\d{3}$/.test(text) && Math.abs(value) * 1000 <= 2 * total) {
      throw refusal(
        `"${text}" could be thousands or a decimal. Use no separator, or two decimal places`,
      );
    }
    adjustment[heading] = inHundredths(value);
  }
  if (cell('due')) {
    const due = parseInstant(cell('due'));
    if ('mistake' in due) throw refusal(`due ${due.mistake}`);
    adjustment.due = due;
  }
  if (cell('comment')) adjustment.comment = printable(cell('comment').replace(/\r\n?/g, '\n'));
  return adjustment;
}

/** A student may have several rows, such as an extension and style points, if none disagree. */
export function combined(rows: AdjustmentRow[]): Adjustment | undefined {
  if (rows.length === 0) return undefined;
  for (const key of ['score', 'points', 'due'] as const) {
    const [first, second] = rows.filter(({ adjustment }) => key in adjustment);
    if (second)
      throw new UsageError(
        `${second.place}: "${second.id}" already has ${key} in ${first.place}. Keep one of them`,
      );
  }
  const comment =
    rows.flatMap(({ adjustment }) => adjustment.comment ?? []).join('\n') || undefined;
  return Object.assign({}, ...rows.map(({ adjustment }) => adjustment), { comment });
}
