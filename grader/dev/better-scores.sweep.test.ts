// Fixing a bug never lowers the score, and a near miss never scores below the stub. The pairs are
// seeded mixtures of flaws with one of them fixed, and every known bug against its member's stub.
import { describe, expect, test } from 'vitest';
import { Flaws } from './testing/flaws.js';
import { failedGroups, failures, graderFor } from './testing/grading.js';

/** Each lowered the score once: the flaws of both, then of the better one, then of the worse one. */
const ONCE_BROKEN = [
  [['computer gives the human'], [], ['hand gives a new Hand each time']],
  [[], ['the rank getter spells out the ace'], ['Card.rank is a stub']],
  [['CrazyEights.topCard is a stub', 'the turn counts upward'], [], ['Hand.size is missing']],
];

/** Declares a test for each pair. A submission that is in several is graded once. */
function testPairs(flaws, grade, pairs) {
  const grades = new Map();
  const gradeOf = (some) => {
    const key = some.map(({ name }) => name).join();
    if (!grades.has(key)) grades.set(key, grade(flaws.filesWith(some), { skipsCures: true }));
    return grades.get(key);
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

describe('crazy-eights', () => {
  const [flaws, grade] = [new Flaws('crazy-eights'), graderFor('crazy-eights')];
  testPairs(flaws, grade, [
    ...flaws.fixes(3, 1),
    ...flaws.fixes(20, 2),
    ...flaws.nearMisses(),
    ...ONCE_BROKEN.map(([both, better, worse]) => ({
      name: `not having "${worse}"`,
      better: flaws.named(...both, ...better),
      worse: flaws.named(...both, ...worse),
    })),
  ]);

  test('no whole game passes without a turn', async () => {
    const graded = await grade(flaws.filesWith(flaws.named('Hand.size is missing')));
    expect(failedGroups(graded)).toEqual(['Hand', 'whole-game']);
    expect(failures(graded).filter(({ group }) => group === 'whole-game')).toHaveLength(2);
  });
});

describe('scrabble', () => {
  const flaws = new Flaws('scrabble');
  testPairs(flaws, graderFor('scrabble'), [...flaws.fixes(20, 2), ...flaws.nearMisses()]);
});
