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
    ['automatic_score', (row) => row.automatic],
    ['late_penalty', (row) => (row.automatic === undefined ? undefined : row.penalty)],
    ['adjustment', (row) => (row.score === undefined ? undefined : row.adjusted)],
    ['days_late', (row) => row.daysLate],
    ['comment', (row) => row.comment],
    ['same_code_as', (row) => row.sameCodeAs],
    ['feedback_file', (row) => row.feedbackFile],
  ];
  const header = columns.map(([name]) => name);
  return csv([header, ...rows.map((row) => columns.map(([, cell]) => cell(row)))]);
}

/** Canvas matches students by ID, and takes a blank as "erase", so a row needs both id and score. */
export function canvasCsv(rows: Row[], { title, total }: Settings): string {
  const known = rows.filter(
    ({ idIssuer, score, isExcused }) => idIssuer === 'Canvas' && score !== undefined && !isExcused,
  );
  return csv([
    ['Student', 'ID', 'Section', title],
    ['Points Possible', '', '', total],
    ...known.map((row) => [row.name, row.id, '', row.score]),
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
