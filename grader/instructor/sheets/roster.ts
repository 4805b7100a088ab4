// Who is in the course, from an LMS's grade export or any CSV with ids or emails.
import { UsageError } from '../../engine/errors.js';
import type { Settings } from '../../engine/settings.js';
import type { IdIssuer, Student } from '../downloads/entry.js';
import { someOf } from '../../node/intake/names.js';
import {
  type Sheet,
  type SheetRow,
  headingKey,
  headingsOf,
  isBlank,
  numberIn,
  readSheet,
  refuseOverflow,
  textAt,
} from './sheet.js';

export type StudentId = Pick<Student, 'id' | 'idIssuer'>;

/** A student on the roster. */
export interface Enrolled extends Student {
  /** Every id and email in their row. */
  ids: StudentId[];
  isExcused: boolean;
  row: SheetRow;
}

export interface Roster {
  sheet: Sheet;
  students: Enrolled[];
  /** The lab's column, if the file has one, and what the file says that it is out of. */
  column?: number;
  pointsPossible?: number;
  /** Canvas's row of them. */
  pointsRow?: SheetRow;
}

const SCHOOL_ID =
  /^(sis(user|login)id|integrationid|orgdefinedid|username|login(id)?|netid|sid|idnumber|student(id|number|no))$/;
const ANY_ID = /^(id|userid|identifier)$/;
const EMAIL = /^(student)?e?mail(address|adresse)?$/;
const FULL_NAME = /^(student|name|fullname|studentname)$/;
const GIVEN_NAME = /^(first|given)(name)?$/;
const FAMILY_NAME = /^(last|family|sur)(name)?$/;
/** "Participant 123", in any language. */
const PARTICIPANT = /^\p{L}[^\d@]{4,}?(\d+)$/u;
const EXCUSED = /^(ex|excused|exempt(ed)?|n\/a)$/i;
/** What Canvas, Blackboard, Brightspace and Moodle put around an assignment's title. */
const AROUND_TITLE =
  / \(\d+\)$| \[Total Pts:.*| ?\|\d+$| Points Grade\b.*|^Assignment: | \(Real\)$/gi;
const MAXIMUM_IN_HEADING = /(?:Total Pts:(?: up to)?|MaxPoints:) ?([\d.,]+)/i;

export function readRoster(
  file: string,
  { title, total }: Pick<Settings, 'title' | 'total'>,
): Roster {
  const isHeader = (row: SheetRow, below: SheetRow[]): boolean =>
    headingsOf(row).some((heading) =>
      [SCHOOL_ID, ANY_ID, EMAIL].some((known) => known.test(heading)),
    ) ||
    (row.cells.length > 1 &&
      !isBlank(row) &&
      worksheetGradeColumn(row, below, total) !== undefined);
  const sheet = readSheet(
    file,
    isHeader,
    'ids or emails, under a name such as "id", "username" or "email"',
  );
  refuseOverflow(sheet);
  const { header } = sheet;
  const rows = sheet.rows.filter((row) => !isBlank(row));
  const headings = headingsOf(header);
  const isCanvas =
    headings.includes('id') &&
    headings.includes('section') &&
    headings.some((each) => /^(student|lastname)$/.test(each));
  const worksheetColumn = worksheetGradeColumn(header, rows, total);
  const column = worksheetColumn ?? titleColumn(sheet, title);

  const idColumns = headings.flatMap((heading, at): { at: number; idIssuer?: IdIssuer }[] => {
    if (at === 0 && worksheetColumn !== undefined) return [{ at, idIssuer: 'Moodle' }];
    if (ANY_ID.test(heading)) return [{ at, idIssuer: isCanvas ? 'Canvas' : undefined }];
    const holdsEmails =
      EMAIL.test(heading) ||
      (worksheetColumn !== undefined && rows.every((row) => /^\S+@\S+$/.test(textAt(row, at))));
    return SCHOOL_ID.test(heading) || holdsEmails ? [{ at, idIssuer: 'school' }] : [];
  });
  const students = rows.flatMap((row): Enrolled[] => {
    const under = (name: RegExp): string =>
      textAt(
        row,
        headings.findIndex((each) => name.test(each)),
      );
    const ids = idColumns
      .map(({ at, idIssuer }) => ({ idIssuer, id: idIn(textAt(row, at), idIssuer) }))
      .filter(({ id }) => id);
    if (ids.length === 0) return [];
    const name = `${under(GIVEN_NAME)} ${under(FAMILY_NAME)}`.trim() || under(FULL_NAME);
    const email = ids.find(({ id }) => id.includes('@'))?.id ?? '';
    return [
      { ...ids[0], name, email, ids, row, isExcused: EXCUSED.test(textAt(row, column ?? -1)) },
    ];
  });
  if (students.length === 0) throw new UsageError(`${file}: it lists no students`);

  const pointsRow = isCanvas
    ? rows.find((row) => headingsOf(row).includes('pointspossible'))
    : undefined;
  const roster = { sheet, students, column, pointsRow };
  if (column === undefined) return roster;
  const maximum =
    worksheetColumn !== undefined
      ? textAt(rows[0], column + 1)
      : (MAXIMUM_IN_HEADING.exec(textAt(header, column))?.[1] ??
        (pointsRow && textAt(pointsRow, column)));
  return { ...roster, pointsPossible: numberIn(maximum ?? '') };
}

/** Brightspace begins an id with `#`, and people begin one with `'` to keep its zeros. */
function idIn(text: string, issuer: IdIssuer | undefined): string {
  return issuer === 'Moodle' ? PARTICIPANT.exec(text)![1] : text.replace(/^[#']/, '');
}

/**
 * The Grade column of Moodle's grading worksheet. Its headings may be in any language, and then
 * it is the one before Maximum grade, in which every cell is the lab's total.
 */
function worksheetGradeColumn(
  header: SheetRow,
  below: SheetRow[],
  total: number,
): number | undefined {
  const rows = below.filter((row) => !isBlank(row));
  if (rows.length === 0 || !rows.every((row) => PARTICIPANT.test(textAt(row, 0)))) return undefined;
  const headings = headingsOf(header);
  // Usernames may end in a number too, but not after one and the same word.
  const words = new Set(rows.map((row) => textAt(row, 0).replace(/\d+$/, '')));
  if (words.size > 1 || SCHOOL_ID.test(headings[0])) return undefined;
  if (headings[0] === 'identifier' && headings.includes('grade')) return headings.indexOf('grade');
  const isMaximum = (_: string, at: number): boolean =>
    at > 2 &&
    rows.every((row) => /[.,]0+$/.test(textAt(row, at)) && numberIn(textAt(row, at)) === total);
  const maximum = headings.findLastIndex(isMaximum);
  return maximum < 0 ? undefined : maximum - 1;
}

/** A column that is only named like the lab may be another assignment's, so it is never filled. */
function titleColumn({ file, header }: Sheet, title: string): number | undefined {
  const columns = header.cells.map((_, at) => {
    const heading = textAt(header, at);
    return { at, heading, key: headingKey(heading.normalize('NFKC').replace(AROUND_TITLE, '')) };
  });
  const exact = columns.filter(({ key, heading }) =>
    [key, headingKey(heading)].includes(headingKey(title)),
  );
  if (exact.length === 1) return exact[0].at;
  const doubtful =
    exact.length > 1 ? exact : columns.filter(({ key }) => key.includes(headingKey(title)));
  if (doubtful.length === 0) return undefined;
  throw new UsageError(
    `${file}: cannot tell which column is for "${title}"; it has ${someOf(doubtful.map(({ heading }) => `"${heading}"`))}. ` +
      "Set title in lab.yml to the assignment's exact name, and leave one column of that name",
  );
}
