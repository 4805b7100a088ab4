import type { ChecklistRow } from '../../checklist.js';
import type { Review } from '../../review.js';

export type MemberState = 'done' | 'wrong' | 'todo';

export const STATE_WORDS: Record<MemberState, string> = {
  done: 'done',
  wrong: 'needs a fix',
  todo: 'to do',
};

/** A member that is written but is the subject of a mistake is not done. */
export function stateOf({ causes }: Review, row: ChecklistRow): MemberState {
  if (causes.some(({ subject }) => subject === row.subject)) return 'wrong';
  return row.done ? 'done' : 'todo';
}

export function tally(review: Review): { done: number; total: number } {
  const rows = review.checklist.flatMap(({ members }) => members);
  return { done: rows.filter((row) => stateOf(review, row) === 'done').length, total: rows.length };
}
