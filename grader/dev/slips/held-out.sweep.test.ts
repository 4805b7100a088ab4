// That the held-out set is sound. Which line each slip gets is for measure.ts, and is never a test.
import { describe, expect, test } from 'vitest';
import { failures, graderFor } from '../testing/grading.js';
import { heldOutSlips } from './held-out.js';

describe.each(['crazy-eights', 'scrabble'])('%s', (lab) => {
  const grade = graderFor(lab);
  const slips = heldOutSlips().filter((slip) => slip.lab === lab);
  const bases = new Map(slips.map(({ base }) => [base.name, base]));
  const inPlaceOfSolution = (files) => ({
    ...Object.fromEntries(Object.keys(files).map((file) => [file.replace(/js$/, 'ts'), undefined])),
    ...files,
  });

  test.each([...bases.values()])('$name scores 100', async ({ files }) => {
    const graded = await grade(inPlaceOfSolution(files));
    expect(failures(graded).map(({ name }) => name)).toEqual([]);
    expect(graded.score).toBe(100);
  });

  test.each(slips.map(({ sample }) => sample))('$name fails on behavior', async ({ files }) => {
    const failed = failures(await grade(inPlaceOfSolution(files)));
    expect(failed.map(({ kind }) => kind)).toContain('behavior');
  });
});
