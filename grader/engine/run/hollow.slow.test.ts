import path from 'node:path';
import { expect, test } from 'vitest';
import { Grader } from '../../node/grader.js';
import { loadLab } from '../../node/lab.js';
import { readText } from '../../node/files.js';
import { submissionOf } from '../../author/verify/samples.js';

test.each(['crazy-eights', 'scrabble'])(
  '%s: stubs with their throws deleted still score 0',
  async (name) => {
    const lab = loadLab(name);
    const files = lab.modules.map((module) => {
      const stub = readText(path.join(lab.dirs.starter, `${module}.ts`));
      return [`${module}.ts`, stub.replace(/throw new Error.*/g, '')];
    });
    const grader = new Grader(lab);
    const { checks } = await grader
      .grade(submissionOf({ files: Object.fromEntries(files) }))
      .finally(() => grader.close());
    expect(checks.filter(({ passed }) => passed).map((check) => check.name)).toEqual([]);
  },
);
