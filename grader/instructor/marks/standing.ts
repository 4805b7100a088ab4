// Where a student stands, given their marks. The report works this out again on every keystroke.
import type { Grade } from '../../engine/feedback/grade.js';
import { type FinalScore, type Terms, finalScore } from '../policy/final-score.js';
import type { Mark, Marked } from './mark.js';
import { type Marking, settle } from './settle.js';

/** All that a standing depends on, besides the marks. */
export interface Case extends Marked, Omit<Terms, 'marking'> {
  totals?: Pick<Grade, 'score' | 'maxScore'>;
  flags: string[];
}

export interface Standing extends FinalScore {
  marking: Marking;
  /** Whether a flag still needs a person. */
  isFlagged: boolean;
  /** Whether the final score waits for a mark. */
  isUnmarked: boolean;
}

export function standingOf(own: Case, marks: Mark[], manual: Record<string, number>): Standing {
  const marking = settle(marks, own, manual, own.adjustment?.score);
  const final = finalScore(own.totals, { ...own, marking });
  return {
    ...final,
    marking,
    isFlagged: own.flags.length > 0 && !marking.isFlagCleared,
    isUnmarked: own.totals !== undefined && final.score === undefined,
  };
}
