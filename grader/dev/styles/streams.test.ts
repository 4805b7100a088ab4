// Iterators and generators, in both directions.
import { expect, test } from 'vitest';
import { Range, doubled, take } from './streams.js';

test('takes from an endless generator, and closes it', () => {
  let isClosed = false;
  function* ones() {
    try {
      for (;;) yield 1;
    } finally {
      isClosed = true;
    }
  }
  expect([...take(ones(), 2), isClosed]).toEqual([1, 1, true]);
  expect(take(new Set('ab').values(), 1).next()).toEqual({ value: 'a', done: false });
});
test('doubles an async generator', async () => {
  async function* source() {
    yield* [1, 2];
  }
  const seen = [];
  for await (const each of doubled(source())) seen.push(each);
  expect(seen).toEqual([2, 4]);
});
test('Range.[Symbol.iterator] counts up', () =>
  expect(Array.from(new Range(3))).toEqual([0, 1, 2]));
