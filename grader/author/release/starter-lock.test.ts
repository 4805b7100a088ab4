import { expect, test } from 'vitest';
import { lockedPackages } from './starter-lock.js';

/** Folders are written as `a/b` for `node_modules/a/node_modules/b`. */
function cut(names, tree) {
  const entries = Object.entries(tree).map(([folder, [version, ...needs]]) => [
    folder.replace(/^|\//g, '$&node_modules/'),
    { version, dependencies: Object.fromEntries(needs.map((name) => [name, '*'])) },
  ]);
  const lock = { packages: Object.fromEntries(entries), kit: 'node_modules/kit' };
  return Object.entries(lockedPackages(names, lock).packages).map(
    ([folder, { version }]) => `${folder.replaceAll('node_modules/', '')}@${version}`,
  );
}

test('only what is needed is kept, each package in its place', () => {
  const tree = { a: [1, 'b', 'c'], 'a/b': [2, 'c'], b: [1], c: [1, 'a'], unused: [1] };
  expect(cut(['a'], tree)).toEqual(['a@1', 'a/b@2', 'c@1']);
});

test("the kit's own version is taken where the course has another", () => {
  const tree = { ts: [5], 'kit/ts': [6, 'lib'], 'kit/lib': [2], lib: [1] };
  expect(cut(['ts'], tree)).toEqual(['lib@2', 'ts@6']);
});

test('a package that is displaced goes under each package that needs it', () => {
  const tree = { 'kit/x': [2], x: [1, 'y'], 'x/y': [3], y: [1], a: [1, 'x', 'y'], b: [1, 'x'] };
  expect(cut(['a', 'b', 'x'], tree)).toEqual([
    'a@1',
    'a/x@1',
    'a/x/y@3',
    'b@1',
    'b/x@1',
    'b/x/y@3',
    'x@2',
    'y@1',
  ]);
});

test('a lock that lacks a package says what to run', () => {
  expect(() => cut(['a'], { b: [1] })).toThrow('package-lock.json lacks a: run npm install');
});
