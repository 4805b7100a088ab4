// The roster again, with one column filled in and every other byte as it was.
import type { Settings } from '../../engine/settings.js';
import type { Enrolled, Roster } from './roster.js';
import { type Cell, type Sheet, type SheetRow, headingsOf, isBlank, rowWith } from './sheet.js';

const EMPTY: Cell = { text: '', isQuoted: false };

/** A student who is excused, or has no score, keeps their cell: Canvas takes a blank as "erase". */
export function gradebookCsv(
  { sheet, students, column, pointsRow }: Roster,
  scores: Map<Enrolled, number>,
  { title, total }: Pick<Settings, 'title' | 'total'>,
): string {
  const { header, rows, delimiter, preamble } = sheet;
  const decimalMark = decimalMarkOf(sheet);
  const written = (score: number): string => String(score).replace('.', decimalMark);
  const texts = new Map<SheetRow, string>();
  for (const student of students) {
    if (scores.has(student) && !student.isExcused)
      texts.set(student.row, written(scores.get(student)!));
  }

  // Brightspace wants its End-of-Line Indicator last, and a new column named in its own way.
  const lineEnd = headingsOf(header).indexOf('endoflineindicator');
  const isNew = column === undefined;
  const at = column ?? (lineEnd < 0 ? header.cells.length : lineEnd);
  if (isNew) texts.set(header, lineEnd < 0 ? title : `${title} Points Grade`);
  if (isNew && pointsRow) texts.set(pointsRow, written(total));

  const filled = (row: SheetRow): string => {
    if (!texts.has(row) && (!isNew || isBlank(row))) return row.raw;
    const cells = Array.from(
      { length: Math.max(row.cells.length, at) },
      (_, index) => row.cells[index] ?? EMPTY,
    );
    const text = texts.get(row) ?? '';
    const isQuoted = cells[isNew ? at - 1 : at]?.isQuoted || text.includes('"');
    return rowWith(row, cells.toSpliced(at, isNew ? 0 : 1, { text, isQuoted }), delimiter);
  };
  return preamble + [header, ...rows].map(filled).join('');
}

/** As the file's own numbers have it. With none to go by, semicolons mean decimal commas. */
function decimalMarkOf({ rows, delimiter }: Sheet): string {
  const marks = rows.flatMap(({ cells }) =>
    cells.flatMap(({ text }) => /^-?\d+([.,])(?!\d{3}$)\d+$/.exec(text.trim())?.[1] ?? []),
  );
  return marks[0] ?? (delimiter === ';' ? ',' : '.');
}
