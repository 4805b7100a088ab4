import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { tempDir } from '../../dev/testing/workspace.js';
import { findAdjustments, rememberAdjustments } from './adjustments-file.js';

function find(out) {
  const warnings = [];
  return [findAdjustments(out, undefined, (text) => warnings.push(text)), ...warnings];
}

test('it is found in any letter case, and a file that is only named like it is pointed out', () => {
  const out = tempDir({ 'Adjustments.CSV': '', 'adjustments (1).csv': '' });
  expect(find(out)).toEqual([
    path.join(out, 'Adjustments.CSV'),
    expect.stringContaining('adjustments (1).csv was not applied'),
  ]);
});

test('the file that was last named comes first, and is missed when it is gone', () => {
  const out = tempDir({ 'adjustments.csv': '' });
  const named = path.join(tempDir({ 'mine.csv': '' }), 'mine.csv');
  rememberAdjustments(out, named);
  expect(find(out)).toEqual([named, expect.stringContaining('adjustments.csv was not applied')]);
  fs.rmSync(named);
  expect(() => find(out)).toThrow('which is gone');
});

test('a named file inside the output folder moves with it', () => {
  const dir = tempDir({ 'before/mine.csv': '' });
  const [before, after] = ['before', 'after'].map((name) => path.join(dir, name));
  rememberAdjustments(before, path.join(before, 'mine.csv'));
  fs.renameSync(before, after);
  expect(find(after)).toEqual([path.join(after, 'mine.csv')]);
});
