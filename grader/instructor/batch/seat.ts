import { someOf } from '../../node/intake/names.js';
import type { Entry, Student } from '../downloads/entry.js';
import type { Mark } from '../marks/mark.js';
import type { Terms } from '../policy/final-score.js';
import type { Enrolled } from '../sheets/roster.js';

/** One student's place in the class, settled before any grading: who they are, and on what terms. */
export interface Seat extends Omit<Terms, 'marking'> {
  student: Student;
  /** Absent for a student on the roster who submitted nothing. */
  entry?: Entry;
  enrolled?: Enrolled;
  /** The name of the Moodle group whose submission this is. */
  group?: string;
  /** The name of their results and feedback files. */
  stem: string;
  /** The places of the rows of the adjustments that apply to them. */
  decidedIn: string[];
  marks: Mark[];
  /** What needs a person. */
  flags: string[];
  /** What is only worth knowing. */
  remarks: string[];
}

export function newSeat(student: Student, entry?: Entry): Seat {
  return { student, entry, stem: '', decidedIn: [], marks: [], flags: [], remarks: [] };
}

/** Safe to print. */
export function label({ id, name }: Student): string {
  return someOf([name ? `${id} (${name})` : id]);
}
