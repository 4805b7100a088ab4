// Gives each student a seat, with their adjustments, their marks and their lateness.
import { withOffsetOf } from '../../engine/instant.js';
import type { Settings } from '../../engine/settings.js';
import { someOf } from '../../node/intake/names.js';
import type { Entry } from '../downloads/entry.js';
import { addTo } from '../lists.js';
import { type Mark, NO_SUBMISSION, inForce, isPersonal } from '../marks/mark.js';
import { markInWords } from '../marks/settle.js';
import type { Adjustment } from '../policy/final-score.js';
import { HOUR_MS, latenessOf } from '../policy/late.js';
import { type AdjustmentRow, combined } from '../sheets/adjustments.js';
import { IdIndex, idsOf } from '../sheets/matching.js';
import type { Enrolled } from '../sheets/roster.js';
import type { Warn } from '../sheets/typed-sheet.js';
import { enroll } from './enroll.js';
import { fileStems } from './file-names.js';
import { type Seat, label, newSeat } from './seat.js';

interface Course {
  settings: Settings;
  roster?: Enrolled[];
  adjustments: AdjustmentRow[];
  marks?: Mark[];
  warn: Warn;
}

/** The seats of the one student who has this id, or else who has it, in words. */
type Finder = (id: string, submission?: string) => Seat[] | string;

/** How far the zone of a time can be behind UTC. */
const WESTMOST_ZONE_MS = 12 * HOUR_MS;

export function seatsOf(entries: Entry[], course: Course): Seat[] {
  const { settings, roster, adjustments, marks = [], warn } = course;
  const ties = adjustments.filter(({ rosterId }) => rosterId);
  if (!roster) for (const { place } of ties) warn(`${place}: roster_id needs --roster.`);
  const seats = roster
    ? enroll(entries, roster, ties, warn)
    : entries.flatMap((entry) => entry.students.map((student) => newSeat(student, entry)));
  flagRepeats(seats);
  const find = finderOf(seats);
  adjust(seats, adjustments, find, warn);
  handOut(seats, marks, find, warn);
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

function finderOf(seats: Seat[]): Finder {
  // The ids of grades.csv come first, in case one is also somebody's id in another system.
  const indexes = [
    new IdIndex(seats, ({ student }) => idsOf(student)),
    new IdIndex(seats, ({ enrolled }) => enrolled?.ids ?? []),
    new IdIndex(seats, ({ entry }) => (entry ? [{ id: entry.source }] : [])),
  ];
  return (id, submission) => {
    const searches = [
      ...indexes.map((index) => index.findExactly({ id })),
      ...indexes.map((index) => index.find({ id })),
    ];
    const all = searches.find((some) => some.length > 0) ?? [];
    const narrowed = all.filter(({ entry }) => (entry?.source ?? NO_SUBMISSION) === submission);
    const found = narrowed.length > 0 ? narrowed : all;
    if (new Set(found.map(personOf)).size === 1) return found;
    return someOf(found.map(({ student }) => label(student))) || 'nobody';
  };
}

function adjust(seats: Seat[], rows: AdjustmentRow[], find: Finder, warn: Warn): void {
  const byPerson = new Map<unknown, AdjustmentRow[]>();
  for (const row of rows.filter(({ adjustment }) => Object.keys(adjustment).length > 0)) {
    const found = find(row.id);
    if (typeof found !== 'string') addTo(byPerson, personOf(found[0]), row);
    else warn(`${row.place}: "${someOf([row.id])}" matches ${found}, so the row was not applied.`);
  }
  for (const seat of seats) {
    const own = byPerson.get(personOf(seat)) ?? [];
    seat.adjustment = combined(own);
    seat.decidedIn.push(...own.map(({ place }) => place));
    seat.flags.push(...unusedParts(seat, seat.adjustment ?? {}));
  }
}

function unusedParts({ entry }: Seat, { score, points }: Adjustment): string[] {
  if (!points) return [];
  if (score !== undefined) return ['The adjustment sets the score, so its points were not added.'];
  return entry ? [] : ['The adjustment has points, but there is no score to add them to.'];
}

function handOut(seats: Seat[], marks: Mark[], find: Finder, warn: Warn): void {
  const byEntry = new Map<Entry | undefined, Seat[]>();
  for (const seat of seats) if (seat.entry) addTo(byEntry, seat.entry, seat);
  const strays = new Map<string, Mark[]>();
  for (const mark of marks) {
    const found = find(mark.id, mark.submission);
    if (typeof found === 'string') {
      addTo(strays, `"${someOf([mark.id])}" matches ${found}`, mark);
      continue;
    }
    const reached = found.flatMap((seat) => (!isPersonal(mark) && byEntry.get(seat.entry)) || seat);
    for (const seat of reached) seat.marks.push(mark);
  }
  for (const [why, own] of strays) {
    for (const mark of inForce(own))
      warn(`${mark.place}: ${why}, so ${markInWords(mark)} was not applied.`);
  }
}

function judgeTime(seat: Seat, { late }: Settings): void {
  const { entry, enrolled, adjustment, flags, remarks } = seat;
  if (adjustment?.due) adjustment.due = withOffsetOf(adjustment.due, late?.due);
  if (!entry) return;
  if (enrolled?.status.isDraft) flags.push("Moodle's worksheet calls this work a draft.");
  const due = adjustment?.due ?? late?.due;
  const isCalledLate = enrolled?.status.isLate;
  if (late && due && entry.sureTime) {
    seat.lateness = latenessOf(late, due, entry.sureTime);
  } else if (isCalledLate) {
    flags.push("Moodle's worksheet calls this work late. No late penalty was applied.");
  } else if (late && due) {
    const latest = Date.parse(`${entry.submittedAt?.replace(' ', 'T')}Z`) + WESTMOST_ZONE_MS;
    const mayBeLate = entry.isLate || latest > due.epochMs;
    const note = 'The download gives no sure time, so no late penalty was applied.';
    if (mayBeLate) flags.push(`It may be late. ${note}`);
    else remarks.push(note);
  }
  if (due && !late)
    remarks.push('The extension changes nothing, because lab.yml has no late policy.');
}
