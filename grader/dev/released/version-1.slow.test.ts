// Holds today's kit to what version 1 promised. Never regenerate output/: that release wrote it.
import fs from 'node:fs';
import path from 'node:path';
import { parse as parseCsv } from 'csv-parse/sync';
import { beforeAll, describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { edited } from '../testing/grading.js';
import { jarCourse } from '../testing/jar-course.js';
import { classlab, copyOfRepository, tempDir } from '../testing/workspace.js';

const here = (...parts) => path.join(import.meta.dirname, ...parts);
const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const rowsIn = (dir) => parseCsv(read(dir, 'grades.csv'), { bom: true, columns: true });
const CLASSES = parse(read(here('submissions.yml')));

const root = jarCourse(copyOfRepository());

function filesOf(lab, id, { edits = [], missing }) {
  const dir = path.join(root, 'solution', lab);
  return fs
    .readdirSync(dir)
    .filter((name) => name !== missing)
    .map((name) => {
      const own = edits.filter(([file]) => file === name).map(([, ...edit]) => edit);
      return [`${id}/${name}`, edited(read(dir, name), ...own)];
    });
}

/** Matches anything that has these keys, with values of the same types. */
function shapeOf(value) {
  if (Array.isArray(value) || typeof value !== 'object') return expect.any(value.constructor);
  return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, shapeOf(each)]));
}

describe.each(Object.entries(CLASSES))('%s', (lab, students) => {
  const released = here('output', lab);
  let out;
  beforeAll(async () => {
    const files = Object.entries(students).flatMap(([id, change]) => filesOf(lab, id, change));
    // Grading into a folder that the release wrote shows that such a folder still opens.
    out = tempDir();
    fs.cpSync(released, out, { recursive: true });
    fs.utimesSync(path.join(out, 'grades.csv'), 0, 0);
    const args = ['batch', tempDir(Object.fromEntries(files)), '--lab', lab, '--out', out];
    const { code, stderr } = await classlab(args, { root });
    expect(code, stderr).toBe(0);
    expect(fs.statSync(path.join(out, 'grades.csv')).mtimeMs).toBeGreaterThan(0);
  });

  test('grades.csv keeps its columns in their places, and its scores', () => {
    const [before, now] = [released, out].map(rowsIn);
    const columns = Object.keys(before[0]);
    expect(Object.keys(now[0]).slice(0, columns.length)).toEqual(columns);
    expect(now).toMatchObject(
      before.map(({ id, score, max_score, results_file }) => ({
        id,
        score: String(students[id].corrected ?? score),
        max_score,
        results_file,
      })),
    );
  });

  test.each(Object.keys(students))('%s keeps its keys, tags and rule checks', (id) => {
    const [before, now] = [released, out].map((dir) =>
      JSON.parse(read(dir, 'results', `${id}.json`)),
    );
    expect(now).toMatchObject(shapeOf(before));
    for (const check of now.tests) expect(check).toMatchObject(shapeOf(before.tests[0]));
    const tagsOf = ({ tests }) => [...new Set(tests.map(({ tags }) => tags.join()))];
    expect(tagsOf(now)).toEqual(tagsOf(before));
    const rulesOf = ({ tests }) =>
      tests
        .filter(({ tags }) => tags[0] === 'rules')
        .map(({ name, status, max_score, visibility }) => [name, status, max_score, visibility]);
    expect(rulesOf(now)).toEqual(rulesOf(before));
  });
});

test('a lab in the released format verifies', async () => {
  await classlab(['starter', '--lab', 'sign'], { root });
  const { stdout, stderr } = await classlab(['verify', '--lab', 'sign'], { root });
  // Drawing the diagrams takes a browser, so this lab has none.
  const problems = stderr.split('\n').filter((line) => line && !line.startsWith('diagrams/'));
  expect(problems).toEqual([]);
  expect(stdout).toMatch(/^sign: \d+ to /m);
});
