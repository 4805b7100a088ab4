// Gives the hidden tests, under plain Vitest, what the grader gives them.
import { beforeEach, expect } from 'vitest';
import { seededRandom } from '../sandbox/random.js';
import { equalByName } from './registry.js';

expect.addEqualityTesters([equalByName]);

beforeEach(() => {
  Math.random = seededRandom();
});
