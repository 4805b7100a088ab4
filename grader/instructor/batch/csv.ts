import { stringify } from 'csv-stringify/sync';
import type { Settings } from '../../engine/settings.js';
import { clip, printable } from '../../engine/text.js';
import type { Row } from './rows.js';

const MAX_CELL_LENGTH = 2000;

type Cell = string | number | undefined;

export function gradesCsv(rows: Row[], { total }: Settings): string {
  const groups = [...new Set(rows.flatMap(({ points }) => Object.keys(points)))];
  const columns: [string, (row: Row) => Cell][] = [
    ['id', (row) => row.id],
    ['name', (row) => row.name],
    ['email', (row) => row.email],
    ['score', (row) => row.score],
    ['max_score', () => total],
    ...groups.map((group): [string, (row: Row) => Cell] => [group, (row) => row.points[group]]),
    ['late', ({ isLate }) => (isLate === undefined ? '' : isLate ? 'yes' : 'no')],
    ['submitted_at', (row) => row.submittedAt],
    ['submission', (row) => row.source],
    ['results_file', (row) => row.resultsFile],
    ['note', (row) => row.note],
  ];
  const header = columns.map(([name]) => name);
  return csv([header, ...rows.map((row) => columns.map(([, cell]) => cell(row)))]);
}

/** Canvas matches students by ID, so a row without one is left out. */
export function canvasCsv(rows: Row[], { title, total }: Settings): string {
  return csv([
    ['Student', 'ID', 'Section', title],
    ['Points Possible', '', '', total],
    ...rows.filter((row) => row.canvasId).map((row) => [row.name, row.canvasId, '', row.score]),
  ]);
}

// Excel needs the byte order mark to read UTF-8.
function csv(records: Cell[][]): string {
  return stringify(records, {
    bom: true,
    record_delimiter: 'windows',
    escape_formulas: true,
    cast: { string: plainText },
  });
}

function plainText(text: string): string {
  const line = printable(clip(text, MAX_CELL_LENGTH)).replace(/\s+/g, ' ').trim();
  // Where lists are separated by semicolons, Excel starts a new cell at one, quotes or not.
  return line.replace(/;(?=[ "]*[=+@-])/g, ";'");
}
