// CSV files as spreadsheets save them, read so that they can be written back unchanged.
import { CsvError, parse } from 'csv-parse/sync';
import { UsageError } from '../../engine/errors.js';
import { readUtf8 } from '../../node/files.js';

export interface Cell {
  text: string;
  isQuoted: boolean;
}

export interface SheetRow {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: Cell[];
  /** Its text in the file, with its line end. */
  raw: string;
}

export interface Sheet {
  file: string;
  delimiter: string;
  /** The byte order mark and any rows above the header, as they are in the file. */
  preamble: string;
  header: SheetRow;
  /** Blank ones included. */
  rows: SheetRow[];
}

const DELIMITERS = [',', ';', '\t'];
const MAX_TITLE_ROWS = 20;

/** The header is the first row that `isHeader`. Without one, the error says what was `expected`. */
export function readSheet(
  file: string,
  isHeader: (row: SheetRow, below: SheetRow[]) => boolean,
  expected: string,
): Sheet {
  const text = readUtf8(file);
  const mark = text.startsWith('\ufeff') ? '\ufeff' : '';
  const bytes = Buffer.from(text.slice(mark.length));
  const sheets: Sheet[] = [];
  let damage: CsvError | undefined;
  for (const delimiter of DELIMITERS) {
    try {
      const all = rowsIn(bytes, delimiter);
      const at = all
        .slice(0, MAX_TITLE_ROWS)
        .findIndex((row, index) => isHeader(row, all.slice(index + 1)));
      if (at < 0) continue;
      const preamble =
        mark +
        all
          .slice(0, at)
          .map(({ raw }) => raw)
          .join('');
      sheets.push({ file, delimiter, preamble, header: all[at], rows: all.slice(at + 1) });
    } catch (error) {
      if (!(error instanceof CsvError)) throw error;
      damage ??= error;
    }
  }
  const [widest] = sheets.sort((a, b) => b.header.cells.length - a.header.cells.length);
  if (widest) return widest;
  if (damage)
    throw new UsageError(
      `${file}: a quotation mark (") in row ${Number(damage.records) + 1} is never closed`,
    );
  const seen = text
    .trim()
    .split(/[\r\n]/, 1)[0]
    .slice(0, 80);
  throw new UsageError(
    `${file}: no row of headings has ${expected}. ${seen ? `It begins: ${seen}` : 'It is empty'}`,
  );
}

function rowsIn(bytes: Buffer, delimiter: string): SheetRow[] {
  const rows: SheetRow[] = [];
  let start = 0;
  parse(bytes, {
    delimiter,
    record_delimiter: ['\r\n', '\n', '\r'],
    relax_column_count: true,
    relax_quotes: true,
    cast: (text, { quoting }): Cell => ({ text, isQuoted: quoting }),
    on_record: (cells, { bytes: end }) => {
      rows.push({
        number: rows.length + 1,
        cells: cells as unknown as Cell[],
        raw: bytes.toString('utf8', start, end),
      });
      start = end;
      return null;
    },
  });
  return rows;
}

/** The row's text in the file, with these cells in place of its own. */
export function rowWith({ raw }: SheetRow, cells: Cell[], delimiter: string): string {
  const written = cells.map(({ text, isQuoted }) =>
    isQuoted || text.includes(delimiter) ? `"${text.replaceAll('"', '""')}"` : text,
  );
  return written.join(delimiter) + /\r?\n?$/.exec(raw)![0];
}

export function textAt({ cells }: SheetRow, column: number): string {
  return cells[column]?.text.trim() ?? '';
}

export function isBlank({ cells }: SheetRow): boolean {
  return cells.every(({ text }) => text.trim() === '');
}

/** Each heading's letters and digits in lower case, so that "SIS User ID" is `sisuserid`. */
export function headingsOf({ cells }: SheetRow): string[] {
  return cells.map(({ text }) => headingKey(text));
}

export function headingKey(text: string): string {
  return text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A number with a decimal point or a decimal comma. */
export function numberIn(text: string): number | undefined {
  const plain = text.normalize('NFKC').replace(/^'/, '').replace(/^[−–]/, '-').replace(',', '.');
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]\d\d)?$/i.test(plain) ? Number(plain) : undefined;
}

/** A stray separator has moved cells out from under their headings. */
export function refuseOverflow({ file, header, rows, delimiter }: Sheet): void {
  const width = header.cells.length;
  const wide = rows.find((row) => !isBlank({ ...row, cells: row.cells.slice(width) }));
  if (!wide) return;
  throw new UsageError(
    `${file}, row ${wide.number}: there are more cells than headings. Put double quotes around any text or number that holds ${JSON.stringify(delimiter)}`,
  );
}
