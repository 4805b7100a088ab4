// `import * as`, callbacks, closures, and arguments that the callee changes.
import { expect, test } from 'vitest';
import * as lists from './lists.js';

test('the constant is frozen', () => {
  expect(lists.EMPTY).toStrictEqual({ size: 0, names: ['a', 'b', 'c'] });
  expect(Object.isFrozen(lists.EMPTY.names)).toBe(true);
  expect(lists.EMPTY.names).toEqual(['a', 'b', 'c']);
  expect(Object.isFrozen(lists.EMPTY)).toBe(true);
});
test('a long list is sorted where it is', () => {
  const list = Array.from({ length: 12_000 }, (_, index) => 12_000 - index);
  expect(lists.sortInPlace(list)).toBe(list);
  expect(list.slice(0, 2)).toEqual([1, 2]);
  expect(() => lists.sortInPlace(Object.freeze([2, 1]))).toThrow(TypeError);
});
test('groups hold the same objects', () => {
  const [ant, bee] = [{ name: 'ant' }, { name: 'bee' }];
  const groups = lists.groupBy([ant, bee], ({ name }) => name[0]);
  expect(groups).toStrictEqual(
    new Map([
      ['b', new Set([bee])],
      ['a', new Set([ant])],
    ]),
  );
  expect(groups.get('a').has(ant)).toBe(true);
});
test('a remembered function can call itself', () => {
  const fib = lists.memoize((n) => (n < 2 ? BigInt(n) : fib(n - 1) + fib(n - 2)));
  expect(fib(50)).toBe(12586269025n);
});
test('both sides see each other’s changes', () => {
  const [counts, seen] = [{}, new Set()];
  lists.tally(counts, seen, 'a');
  counts.a += 10;
  lists.tally(counts, seen, 'a');
  expect([counts, seen]).toEqual([{ a: 12 }, new Set(['a'])]);
});
test('a Map can be extended', () => {
  expect(lists).toHaveProperty('Bag');
  expect(new lists.Bag([['a', 2]])).toBeInstanceOf(Map);
  expect(new lists.Bag([['a', 2]]).count('a')).toBe(2);
});
