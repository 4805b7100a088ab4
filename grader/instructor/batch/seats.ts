// One seat for each student, settled before any grading: who they are, and on what terms.
import type { Settings } from '../../engine/settings.js';
import type { Entry, Student } from '../downloads/entry.js';
import { addTo } from '../lists.js';
import type { Adjustment, Terms } from '../policy/final-score.js';
import { HOUR_MS, latenessOf } from '../policy/late.js';
import { type AdjustmentRow, combined } from '../sheets/adjustments.js';
import { IdIndex, type Match, idsOf, matchRoster } from '../sheets/matching.js';
import type { Enrolled } from '../sheets/roster.js';
import { counted } from '../../engine/text.js';
import { someOf } from '../../node/intake/names.js';
import { fileStems } from './file-names.js';

export interface Seat extends Terms {
  student: Student;
  /** Absent for a student on the roster who submitted nothing. */
  entry?: Entry;
  enrolled?: Enrolled;
  /** The name of their results and feedback files. */
  stem: string;
  /** What needs a person. */
  flags: string[];
  /** What is only worth knowing. */
  remarks: string[];
}

interface Course {
  settings: Settings;
  roster?: Enrolled[];
  adjustments: AdjustmentRow[];
  warn: (message: string) => void;
}

/** How far the zone of a time can be behind UTC. */
const WESTMOST_ZONE_MS = 12 * HOUR_MS;

export function seatsOf(entries: Entry[], { settings, roster, adjustments, warn }: Course): Seat[] {
  const seats = entries.flatMap((entry) =>
    entry.students.map((student) => newSeat(student, entry)),
  );
  if (roster) seats.push(...enroll(seats, roster, warn));
  flagRepeats(seats);
  adjust(seats, adjustments, warn);
  const stems = fileStems(
    seats.map(({ student, entry, enrolled }) => ({
      id: student.id,
      origin: entry ? [entry.source, entry.students.indexOf(student)] : [enrolled!.name],
    })),
  );
  for (const [index, seat] of seats.entries()) {
    seat.stem = stems[index];
    judgeTime(seat, settings);
  }
  return seats;
}

function newSeat(student: Student, entry?: Entry): Seat {
  return { student, entry, stem: '', flags: [], remarks: [] };
}

/** Finds each seat on the roster, and returns new seats for those on it who have none. */
function enroll(seats: Seat[], roster: Enrolled[], warn: Course['warn']): Seat[] {
  const matches = matchRoster(
    seats.map(({ student }) => student),
    roster,
  );
  for (const seat of seats) {
    const match = matches.get(seat.student)!;
    seat.enrolled = match.enrolled;
    if (match.enrolled && match.isByName) seat.remarks.push('Matched to the roster by name.');
    if (match.enrolled) continue;
    seat.flags.push(`${doubtIn(match)}, so not in gradebook.csv.`);
    warn(`${label(seat.student)}: ${seat.flags.at(-1)}`);
  }
  const byName = [...matches.values()].filter(
    ({ enrolled, isByName }) => enrolled && isByName,
  ).length;
  if (byName > 0)
    warn(
      `${counted(byName, 'student')} matched the roster by name and not by id; their notes say so.`,
    );
  const seated = new Set(seats.map(({ enrolled }) => enrolled));
  const inDoubt = new Set([...matches.values()].flatMap(({ candidates }) => candidates));
  const absent = roster
    .filter((each) => !seated.has(each))
    .map((enrolled) => {
      const { name, email, ids } = enrolled;
      // The same kind of id as their classmates have, if the roster gives one.
      const { id, idIssuer } =
        ids.find((each) => each.idIssuer === seats[0]?.student.idIssuer) ?? ids[0];
      const seat = { ...newSeat({ id, name, email, idIssuer }), enrolled };
      if (inDoubt.has(enrolled)) seat.flags.push('No submission is surely theirs, but one may be.');
      else seat.remarks.push('No submission.');
      return seat;
    });
  if (absent.length > 0 && seated.has(undefined)) {
    warn(
      `No submission matched ${someOf(absent.map(({ student }) => label(student)))}. If an unmatched one is theirs, ` +
        "give the roster's id that score in adjustments.csv, and send the submission's feedback page.",
    );
  }
  for (const { enrolled, remarks } of [...seats, ...absent]) {
    if (enrolled?.isExcused)
      remarks.push('Excused on the roster, so their gradebook cell is unchanged.');
  }
  return absent;
}

function doubtIn({ candidates }: Match): string {
  if (candidates.length === 0) return 'Not on the roster';
  const rows = someOf(candidates.map(({ row }) => `row ${row.number}`));
  return `Ambiguous on the roster (${rows}${candidates.length > 1 ? '' : ', which another submission also fits'})`;
}

function label({ id, name }: Student): string {
  return someOf([name ? `${id} (${name})` : id]);
}

/** Seats with the same key are one student's. */
function personOf({ enrolled, student }: Seat): Enrolled | string {
  return enrolled ?? student.id;
}

function flagRepeats(seats: Seat[]): void {
  const byPerson = new Map<unknown, Seat[]>();
  for (const seat of seats) addTo(byPerson, personOf(seat), seat);
  for (const own of byPerson.values()) {
    if (new Set(own.map(({ entry }) => entry)).size < 2) continue;
    for (const { flags } of own)
      flags.push(`This student has ${own.length} submissions, each with a row.`);
  }
}

function adjust(seats: Seat[], rows: AdjustmentRow[], warn: Course['warn']): void {
  // The ids of grades.csv come first, in case one is also somebody's id in another system.
  const indexes = [
    new IdIndex(seats, ({ student }) => idsOf(student)),
    new IdIndex(seats, ({ enrolled }) => enrolled?.ids ?? []),
  ];
  const byPerson = new Map<unknown, AdjustmentRow[]>();
  for (const row of rows) {
    const searches = [
      ...indexes.map((index) => index.findExactly({ id: row.id })),
      ...indexes.map((index) => index.find({ id: row.id })),
    ];
    const found = searches.find((some) => some.length > 0) ?? [];
    const people = [...new Set(found.map(personOf))];
    if (people.length === 1) {
      addTo(byPerson, people[0], row);
    } else {
      const who =
        people.length === 0 ? 'nobody' : someOf(found.map(({ student }) => label(student)));
      warn(`${row.place}: "${someOf([row.id])}" matches ${who}, so the row was not applied.`);
    }
  }
  for (const seat of seats) {
    seat.adjustment = combined(byPerson.get(personOf(seat)) ?? []);
    seat.flags.push(...unusedParts(seat, seat.adjustment ?? {}));
  }
}

function unusedParts({ entry }: Seat, { score, points }: Adjustment): string[] {
  if (!points) return [];
  if (score !== undefined) return ['The adjustment sets the score, so its points were not added.'];
  return entry ? [] : ['The adjustment has points, but there is no score to add them to.'];
}

function judgeTime(seat: Seat, { late }: Settings): void {
  const { entry, adjustment, flags, remarks } = seat;
  const due = adjustment?.due ?? late?.due;
  if (!entry || !due) return;
  if (!late) {
    remarks.push('The extension changes nothing, because lab.yml has no late policy.');
  } else if (entry.sureTime) {
    seat.lateness = latenessOf(late, due, entry.sureTime);
  } else {
    const latest = Date.parse(`${entry.submittedAt?.replace(' ', 'T')}Z`) + WESTMOST_ZONE_MS;
    const mayBeLate = entry.isLate || latest > due.epochMs;
    const note = 'The download gives no sure time, so no late penalty was applied.';
    if (mayBeLate) flags.push(`It may be late. ${note}`);
    else remarks.push(note);
  }
}
