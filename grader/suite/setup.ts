// Gives the hidden tests, under plain Vitest, what the grader gives them.
import { beforeEach, expect } from 'vitest';
import { seededRandom } from '../engine/sandbox/guest/random.js';
import { equalByName, registry } from '../engine/run/registry.js';
import { nodeHost } from '../node/host.js';

registry.host = nodeHost();
expect.addEqualityTesters([equalByName]);

beforeEach(() => {
  Math.random = seededRandom();
});
