// Seeded mixtures of flaws with one of them fixed, and every known bug against its member's stub.
import { describe } from 'vitest';
import { testPairs } from './testing/better-scores.js';
import { Flaws } from './testing/flaws.js';
import { graderFor } from './testing/grading.js';

describe.each(['crazy-eights', 'scrabble'])('%s', (lab) => {
  const flaws = new Flaws(lab);
  testPairs(flaws, graderFor(lab), [...flaws.fixes(20, 2), ...flaws.nearMisses()]);
});
