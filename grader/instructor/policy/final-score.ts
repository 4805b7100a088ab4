// From the automatic score to the one that counts. The report's script uses this too.
import type { Grade } from '../../engine/feedback/grade.js';
import { type Instant, instantInWords } from '../../engine/instant.js';
import type { Visibility } from '../../engine/settings.js';
import { counted } from '../../engine/text.js';
import type { Lateness } from './late.js';
import { sumOf } from './points.js';

/** An instructor's decision about one student. */
export interface Adjustment {
  score?: number;
  points?: number;
  due?: Instant;
  comment?: string;
}

/** What the TAs' marks do to a score. */
export interface MarkedPoints {
  /** Those under `manual` in lab.yml. One that is unmarked, or in doubt, has no `points`. */
  rows: { name: string; max: number; points?: number }[];
  /** Replaces the final score. */
  override?: number;
  isOverrideInDoubt: boolean;
}

/** All that bears on a score besides the code. */
export interface Terms {
  lateness?: Lateness;
  adjustment?: Adjustment;
  marking?: MarkedPoints;
}

/** `score` is `automatic - penalty + manual + adjusted`. */
export interface FinalScore {
  /** Absent when nothing was graded. */
  automatic?: number;
  penalty: number;
  /** The points of the rows that have been marked. */
  manual: number;
  adjusted: number;
  /** Unless a person set it, it is absent when nothing was graded, or a mark is still needed. */
  score?: number;
}

const LAST_SHOWN_FIRST: Visibility[] = ['hidden', 'after_published', 'after_due_date'];

export function finalScore(
  grade: Pick<Grade, 'score' | 'maxScore'> | undefined,
  terms: Terms,
): FinalScore {
  const { lateness, adjustment, marking } = terms;
  const set = setScore(terms);
  if (!grade) return { penalty: 0, manual: 0, adjusted: set ?? 0, score: set };
  const penalty = lateness ? Math.min(grade.score, pointsLost(lateness, grade.maxScore)) : 0;
  const marks = marking?.rows.map(({ points }) => points) ?? [];
  const manual = sumOf(marks);
  const earned = sumOf([grade.score, -penalty, manual]);
  const score = set ?? Math.max(0, sumOf([earned, adjustment?.points]));
  const isWaiting = set === undefined && (marks.includes(undefined) || marking?.isOverrideInDoubt);
  const parts = { automatic: grade.score, penalty, manual, adjusted: sumOf([score, -earned]) };
  return { ...parts, score: isWaiting ? undefined : score };
}

/** The score that a person set in place of the sum, if any. */
export function setScore({ adjustment, marking }: Terms): number | undefined {
  return adjustment?.score ?? marking?.override;
}

/** A total gives away how the hidden checks went, so it is shown only once all of them are. */
export function visibilityOfTotal(visibilities: Visibility[]): Visibility {
  return LAST_SHOWN_FIRST.find((each) => visibilities.includes(each)) ?? 'visible';
}

/** For the student. It does not depend on the score, so it tells nothing of hidden checks. */
export function lateInWords(lateness: Lateness | undefined, total: number): string | undefined {
  if (!lateness?.percent) return undefined;
  const { due, submitted, days, percent } = lateness;
  return (
    `This was due ${instantInWords(due)} and submitted ${instantInWords(submitted)}, which counts as ${counted(days, 'day')} late. ` +
    `That costs ${percent}% of the total, or ${counted(pointsLost(lateness, total), 'point')}. A score never goes below 0.`
  );
}

/** For the student, like `lateInWords`. */
export function adjustmentInWords(terms: Terms): string | undefined {
  const [score, points] = [setScore(terms), terms.adjustment?.points];
  if (score !== undefined) return `Your instructor set your final score to ${score}.`;
  if (!points) return undefined;
  return `Your instructor ${points > 0 ? 'added' : 'took off'} ${counted(Math.abs(points), 'point')}.`;
}

function pointsLost({ percent }: Lateness, total: number): number {
  return sumOf([(percent * total) / 100]);
}
