// Node's assert and Chai's style, regular expressions, typed arrays, and tests made from an export.
import assert from 'node:assert/strict';
import { describe, expect, test } from 'vitest';
import { PATTERNS, evens, firstMatch, invert } from './codec.js';

describe.each(Object.keys(PATTERNS))('the pattern %s', (name) => {
  test('matches a pair', () => expect('a=1').toMatch(PATTERNS[name]));
});
test('a match has its groups', () => {
  const found = firstMatch('x a=1', /(?<key>\w)=(\d)/);
  expect(found).to.include('1').and.to.have.lengthOf(3);
  assert.equal(found.groups.key, 'a');
});
test('bytes are inverted in place', () => {
  const bytes = Uint8Array.of(0, 15);
  assert.deepEqual(invert(bytes), Uint8Array.of(0, 15));
  expect(bytes).toEqual(Uint8Array.of(255, 240));
});
test('a long result is read whole', () => {
  assert.deepEqual(evens(3), [0, 2, 4]);
  expect(evens(11_000)).toEqual(Array.from({ length: 11_000 }, (_, n) => n * 2));
});
