import type { Grade } from '../../engine/feedback/grade.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { instantInWords } from '../../engine/instant.js';
import { bareCode } from '../../node/intake/bare-code.js';
import type { Entry, Student } from '../downloads/entry.js';
import { type FinalScore, finalScore } from '../policy/final-score.js';
import { addTo } from '../lists.js';
import type { Enrolled } from '../sheets/roster.js';
import { someOf } from '../../node/intake/names.js';
import type { GradedEntry } from './grade-class.js';
import { hashOf } from './our-files.js';
import type { Seat } from './seats.js';
import type { GradeStore, Stored } from './store.js';

/** One student's line in grades.csv and in the report. */
export interface Row
  extends Student, FinalScore, Partial<Pick<Entry, 'source' | 'isLate' | 'submittedAt'>> {
  /** The submission's place in the class, which a group shares. Absent if there is none. */
  submission?: number;
  resultsFile?: string;
  feedbackFile: string;
  /** By class or file. */
  points: Record<string, number>;
  daysLate?: number;
  extendedTo?: string;
  comment?: string;
  /** Some ids of those whose code differs from this only in comments and spacing. */
  sameCodeAs?: string;
  isExcused: boolean;
  /** Whether the note needs a person. */
  isFlagged: boolean;
  note: string;
}

/** What a row needs of a submission, which is far less than its grade. */
interface Digest {
  submission: number;
  flags: string[];
  totals?: Pick<Grade, 'score' | 'maxScore'>;
  points: Row['points'];
  codeHash?: string;
}

/** A row for each seat, in their order. */
export function rowsOf(seats: Seat[], graded: GradedEntry[], store: GradeStore): Row[] {
  const digests = new Map<Entry | undefined, Digest>(
    graded.map(({ entry, key, flags }, submission) => [
      entry,
      { submission, flags, points: {}, ...(key && digestOf(store.reload(key))) },
    ]),
  );
  const byCode = new Map<string | undefined, Seat[]>();
  for (const seat of seats) addTo(byCode, digests.get(seat.entry)?.codeHash, seat);

  return seats.map((seat): Row => {
    const { student, entry, enrolled, lateness, adjustment, stem } = seat;
    const digest = digests.get(entry);
    const flags = [...seat.flags, ...(digest?.flags ?? [])];
    const twins = digest?.codeHash
      ? byCode.get(digest.codeHash)!.filter((other) => other.entry !== entry)
      : [];
    return {
      ...student,
      name: enrolled?.name || student.name,
      email: student.email || (enrolled?.email ?? ''),
      ...finalScore(digest?.totals, seat),
      source: entry?.source,
      submittedAt: entry?.submittedAt,
      submission: digest?.submission,
      isLate: lateness ? lateness.days > 0 : entry?.isLate,
      daysLate: lateness?.days,
      extendedTo: adjustment?.due && instantInWords(adjustment.due),
      comment: adjustment?.comment,
      resultsFile: digest?.totals && `${stem}.json`,
      feedbackFile: `${stem}.html`,
      points: digest?.points ?? {},
      sameCodeAs:
        someOf(
          twins.map((other) => other.student.id),
          5,
        ) || undefined,
      isExcused: enrolled?.isExcused ?? false,
      isFlagged: flags.length > 0,
      note: [...flags, ...seat.remarks].join(' '),
    };
  });
}

/** The scores for the gradebook, and the students whose several submissions disagree. */
export function rosterScores(
  seats: Seat[],
  rows: Row[],
): { scores: Map<Enrolled, number>; undecided: Enrolled[] } {
  const all = new Map<Enrolled, Row['score'][]>();
  for (const [index, { enrolled }] of seats.entries())
    if (enrolled) addTo(all, enrolled, rows[index].score);
  const scores = new Map<Enrolled, number>();
  const undecided: Enrolled[] = [];
  for (const [enrolled, [score, ...others]] of all) {
    if (others.some((other) => other !== score)) undecided.push(enrolled);
    else if (score !== undefined) scores.set(enrolled, score);
  }
  return { scores, undecided };
}

function digestOf({ grade, files }: Stored): Partial<Digest> {
  const { score, maxScore } = grade;
  // Untouched stubs are all alike, and score 0.
  const codeHash =
    score > 0 ? hashOf(JSON.stringify(files.map(({ text }) => bareCode(text)))) : undefined;
  return { totals: { score, maxScore }, points: byGroup(grade, 'score'), codeHash };
}

export function byGroup({ checks }: Grade, key: 'score' | 'maxScore'): Record<string, number> {
  const sums: Record<string, number> = {};
  for (const check of checks)
    sums[check.group] = inHundredths((sums[check.group] ?? 0) + check[key]);
  return sums;
}
