// From the automatic score to the one that counts.
import type { Grade } from '../../engine/feedback/grade.js';
import { inHundredths } from '../../engine/feedback/rubric.js';
import { type Instant, instantInWords } from '../../engine/instant.js';
import type { Visibility } from '../../engine/settings.js';
import { counted } from '../../engine/text.js';
import type { Lateness } from './late.js';

/** An instructor's decision about one student. */
export interface Adjustment {
  score?: number;
  points?: number;
  due?: Instant;
  comment?: string;
}

/** All that bears on a score besides the code. */
export interface Terms {
  lateness?: Lateness;
  adjustment?: Adjustment;
}

/** `score` is `automatic - penalty + adjusted`. */
export interface FinalScore {
  /** Absent when nothing was graded. */
  automatic?: number;
  penalty: number;
  adjusted: number;
  /** Absent when nothing was graded and the instructor gave no score. */
  score?: number;
}

const LAST_SHOWN_FIRST: Visibility[] = ['hidden', 'after_published', 'after_due_date'];

export function finalScore(
  grade: Pick<Grade, 'score' | 'maxScore'> | undefined,
  { lateness, adjustment = {} }: Terms,
): FinalScore {
  if (!grade) return { penalty: 0, adjusted: adjustment.score ?? 0, score: adjustment.score };
  const penalty = lateness ? Math.min(grade.score, pointsLost(lateness, grade.maxScore)) : 0;
  const earned = grade.score - penalty;
  const score = inHundredths(adjustment.score ?? Math.max(0, earned + (adjustment.points ?? 0)));
  return { automatic: grade.score, penalty, adjusted: inHundredths(score - earned), score };
}

/** A total gives away how the hidden checks went, so it is shown only once all of them are. */
export function visibilityOfTotal(visibilities: Visibility[]): Visibility {
  return LAST_SHOWN_FIRST.find((each) => visibilities.includes(each)) ?? 'visible';
}

/** For the student. It does not depend on the score, so it tells nothing of hidden checks. */
export function lateInWords(lateness: Lateness | undefined, total: number): string | undefined {
  if (!lateness?.percent) return undefined;
  const { due, submitted, days, percent } = lateness;
  const handedIn = instantInWords({ ...submitted, offsetMinutes: due.offsetMinutes });
  return (
    `This was due ${instantInWords(due)} and submitted ${handedIn}, which counts as ${counted(days, 'day')} late. ` +
    `That costs ${percent}% of the total, or ${counted(pointsLost(lateness, total), 'point')}. A score never goes below 0.`
  );
}

/** For the student, like `lateInWords`. */
export function adjustmentInWords({ score, points }: Adjustment = {}): string | undefined {
  if (score !== undefined) return `Your instructor set your final score to ${score}.`;
  if (!points) return undefined;
  return `Your instructor ${points > 0 ? 'added' : 'took off'} ${counted(Math.abs(points), 'point')}.`;
}

function pointsLost({ percent }: Lateness, total: number): number {
  return inHundredths((percent * total) / 100);
}
