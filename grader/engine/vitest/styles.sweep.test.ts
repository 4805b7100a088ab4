// The suites in dev/styles are model-written, and each also runs in plain Vitest as it is.
import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { smallLab } from '../../dev/testing/small-lab.js';

const FOLDER = path.join(import.meta.dirname, '../../dev/styles');

/** A slip in the solution, and the owner of each check in order, with a ! where the slip fails it. */
const STYLES = {
  leap: ['% 400', '% 401', 'isLeap isLeap isLeap! isLeap isLeap'],
  lists: ['list.sort', 'list.toSorted', 'EMPTY sortInPlace! groupBy memoize tally Bag.count'],
  shapes: [
    'extends RangeError',
    'extends Error',
    'Square.tags Square.constructor! Square.area Shape.describe',
  ],
  queue: ['shift', 'pop', 'Queue.size Queue.enqueue Queue.dequeue! Queue.size Queue.dequeue!'],
  emitter: ['each !== listener', 'each', 'Emitter.emit! Emitter.emit Emitter.emit'],
  retry: ['await work()', 'work()', 'sleep retry! retry! titleOf'],
  debounce: ['clearTimeout(timer);', '', 'debounce! tomorrow roll'],
  streams: ['n < this.end', 'n <= this.end', 'take doubled Range.[Symbol.iterator]!'],
  codec: ['bytes.slice()', 'bytes', 'PATTERNS PATTERNS firstMatch invert! evens'],
  signup: ['bubbles: true', 'bubbles: false', 'mount mount! mount badge'],
};
const failures = (results) => results.flatMap(({ passed, forAuthor }) => (passed ? [] : forAuthor));

describe.each(Object.entries(STYLES))('%s', (name, [right, wrong, expected]) => {
  const solution = fs.readFileSync(path.join(FOLDER, `${name}.ts`), 'utf8');
  const testFile = path.join(FOLDER, `${name}.test.ts`);

  test('passes its solution, in the sandbox and in V8, and catches a slip', async () => {
    const { checks, run } = await smallLab(testFile, solution);
    expect(failures(await run(solution))).toEqual([]);
    expect(failures(await run(solution, { direct: true }))).toEqual([]);
    expect(new Set(checks.map((check) => check.name)).size).toBe(checks.length);

    const results = await run(solution.replace(right, wrong));
    const owners = checks.map(({ owner, member }) => (member ? `${owner}.${member}` : owner));
    expect(owners.map((owner, i) => (results[i].passed ? owner : `${owner}!`)).join(' ')).toBe(
      expected,
    );
  });
});

test("a student's copy, which has no solution to try, keeps the order of shared state", async () => {
  const solution = fs.readFileSync(path.join(FOLDER, 'queue.ts'), 'utf8');
  const { run } = await smallLab(path.join(FOLDER, 'queue.test.ts'), solution, true);
  expect(await run(solution)).toEqual(Array(5).fill({ passed: true }));
});
