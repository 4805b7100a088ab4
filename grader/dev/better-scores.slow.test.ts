// A few pairs in which the better submission must not score less. The sweep has many more.
import { expect, test } from 'vitest';
import { testPairs } from './testing/better-scores.js';
import { Flaws } from './testing/flaws.js';
import { failedGroups, failures, graderFor } from './testing/grading.js';

/** Each lowered the score once: the flaws of both, then of the better one, then of the worse one. */
const ONCE_BROKEN = [
  [['computer gives the human'], [], ['hand gives a new Hand each time']],
  [[], ['the rank getter spells out the ace'], ['Card.rank is a stub']],
  [['CrazyEights.topCard is a stub', 'the turn counts upward'], [], ['Hand.size is missing']],
];

const [flaws, grade] = [new Flaws('crazy-eights'), graderFor('crazy-eights')];

testPairs(flaws, grade, [
  ...flaws.fixes(3, 1),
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
