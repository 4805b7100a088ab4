// Fixing a bug never lowers the score, and a near miss never scores below the stub.
import { expect, test } from 'vitest';
import type { Grade } from '../../engine/feedback/grade.js';
import type { Flaw, Flaws, Pair } from './flaws.js';
import { failures, type graderFor } from './grading.js';

/** Declares a test for each pair. A submission that is in several is graded once. */
export function testPairs(flaws: Flaws, grade: ReturnType<typeof graderFor>, pairs: Pair[]): void {
  const grades = new Map<string, Promise<Grade>>();
  const gradeOf = (some: Flaw[]): Promise<Grade> => {
    const key = some.map(({ name }) => name).join();
    if (!grades.has(key)) grades.set(key, grade(flaws.filesWith(some), { skipsCures: true }));
    return grades.get(key)!;
  };

  for (const pair of pairs) {
    test(pair.name, async () => {
      const [better, worse] = [await gradeOf(pair.better), await gradeOf(pair.worse)];
      // A stub breaks no rule. A near miss that is a type error too pays for that rule as well.
      const ruleCosts = failures(better)
        .filter(({ kind }) => pair.isNearMiss && kind === 'rules')
        .filter(({ name }) => failures(worse).every((check) => check.name !== name))
        .reduce((sum, { maxScore }) => sum + maxScore, 0);
      expect(worse.score).toBeLessThan(worse.maxScore);
      expect(better.score + ruleCosts).toBeGreaterThanOrEqual(worse.score);
    });
  }
}
