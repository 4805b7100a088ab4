import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { edited } from '../dev/testing/grading.js';
import { jarCourse } from '../dev/testing/jar-course.js';
import { classlab, copyOfRepository, solutionText, tempDir } from '../dev/testing/workspace.js';

async function graded(args, options) {
  const out = path.join(tempDir(), 'new folder', 'results.json');
  const finished = await classlab(['grade', ...args, '--out', out], options);
  const results = fs.existsSync(out) ? JSON.parse(fs.readFileSync(out, 'utf8')) : undefined;
  return { ...finished, results };
}

function withFile(file, change) {
  const root = copyOfRepository();
  const target = path.join(root, file);
  fs.writeFileSync(target, change(fs.readFileSync(target, 'utf8')));
  return { root };
}
const withSettings = (...edits) =>
  withFile('tests/crazy-eights/lab.yml', (text) => edited(text, ...edits));
const sum = (tests, key) => tests.reduce((total, each) => total + each[key], 0);
const SOLUTION = ['solution/crazy-eights'];

test('the solution scores 100, in a results.json that Gradescope shows as text', async () => {
  const { code, stdout, results } = await graded(SOLUTION);
  expect(code).toBe(0);
  expect(stdout).toMatch(/Total +100 \/ 100/);
  expect(results).toMatchObject({
    score: 100,
    output_format: 'text',
    test_output_format: 'text',
    stdout_visibility: 'hidden',
  });
  expect(sum(results.tests, 'score')).toBe(100);
  const pointsFor = (tag) =>
    sum(
      results.tests.filter(({ tags }) => tags.includes(tag)),
      'max_score',
    );
  expect([pointsFor('behavior'), pointsFor('rules')]).toEqual([85, 15]);
  for (const { name } of results.tests)
    expect(name).toMatch(/^(Card|Deck|Hand|Player|CrazyEights|cards\.ts|game\.ts)\b/);
});

test('an empty folder scores 0 of the same 100, names the missing files, and exits 0', async () => {
  const { code, results } = await graded([tempDir()]);
  expect([code, results.score, sum(results.tests, 'max_score')]).toEqual([0, 0, 100]);
  expect(results.output).toMatch(/cards\.ts.*missing[^]*game\.ts.*missing/);
});

test('the lab is worked out from the files', async () => {
  const { results } = await graded(['solution/scrabble/scrabble.ts']);
  expect([results.extra_data.lab, results.score]).toEqual(['scrabble', 100]);
});

test('the starter folder scores 0 as unwritten, though it has stubs in both languages', async () => {
  const { results } = await graded(['starter/crazy-eights']);
  expect(results.score).toBe(0);
  expect(results.extra_data.causes.map(({ kind }) => kind)).toEqual(Array(5).fill('unwritten'));
});

test.each([
  [[], 'missing required argument'],
  [['no/such/folder'], 'no/such/folder'],
  [[...SOLUTION, '--lab', 'poker'], 'there is no lab "poker"'],
  [[...SOLUTION, '--fast'], "unknown option '--fast'"],
])('a wrong call, %j, gets one line and exit code 2', async (args, message) => {
  const { code, stderr, results } = await graded(args);
  expect([code, results]).toEqual([2, undefined]);
  expect(stderr.trim().split('\n')).toEqual([expect.stringContaining(message)]);
});

test("--out never replaces a user's file", async () => {
  const source = path.join(tempDir({ 'cards.ts': 'my work' }), 'cards.ts');
  const { code, stderr } = await classlab(['grade', source, '--out', source]);
  expect([code, fs.readFileSync(source, 'utf8')]).toEqual([2, 'my work']);
  expect(stderr).toContain('is not a results file');
});

test('--metadata applies the late penalty, and past the limit that result stands', async () => {
  const root = jarCourse();
  const submit = (work, created_at, previous_submissions) => {
    const metadata = {
      created_at,
      previous_submissions,
      assignment: { due_date: '2027-04-17T23:59:00-04:00', total_points: '25.0' },
    };
    const dir = tempDir({ 'metadata.json': JSON.stringify(metadata) });
    return graded([...work, '--metadata', path.join(dir, 'metadata.json'), '--lab=jar'], { root });
  };
  const submission_time = '2027-04-18T09:00:00.000000-04:00';
  const { results, stdout } = await submit(['solution/jar'], submission_time, []);
  expect([results.score, sum(results.tests, 'score')]).toEqual([18, 18]);
  expect(stdout).toMatch(/^Final score: 18[^]*! Gradescope has this assignment out of 25/);
  expect(results.extra_data.flags).toEqual([expect.stringContaining('out of 25')]);
  const refused = await submit([tempDir()], '2027-04-18T10:00:00-04:00', [
    { submission_time, score: 18, results },
  ]);
  expect(refused.results).toMatchObject({ score: 18, tests: results.tests });
  expect(refused.results.output).toContain('try again at 2027-04-19 09:00:00 -04:00');
});

test('a fault of the grader is no zero', async () => {
  const root = withFile(
    'grader/engine/vitest/suite.ts',
    (text) => `${text}\nthrow new Error('broken');`,
  );
  const { code, stderr, results } = await graded(SOLUTION, root);
  expect([code, results]).toEqual([3, undefined]);
  expect(stderr).toContain('this is no grade');
});

describe('the lab’s settings', () => {
  test('scale the total, hide groups, refuse a language and name the contact', async () => {
    const root = withSettings(
      ['total: 100', 'total: 7'],
      ['[ts, js]', '[ts]'],
      ['your instructor', 'the course forum'],
      ['default: visible', 'Player: hidden\n  rules: after_due_date'],
    );
    const dir = tempDir({
      'cards.ts': solutionText('crazy-eights', 'cards.ts'),
      'game.js': 'export class Player {}',
    });
    const { results } = await graded([dir], root);

    expect(sum(results.tests, 'max_score')).toBeCloseTo(7, 9);
    expect(results.score).toBeCloseTo(sum(results.tests, 'score'), 9);
    expect(
      JSON.stringify([results.score, results.tests.map((each) => each.max_score)]),
    ).not.toMatch(/\.\d{3}/);
    expect(results.output).toMatch(/game\.js[^]*the course forum/);
    for (const { tags, visibility } of results.tests) {
      const byKind = tags.includes('rules') ? 'after_due_date' : 'visible';
      expect(visibility).toBe(tags.includes('Player') ? 'hidden' : byKind);
    }
  });

  test.each([
    ['total: 100', 'totl: 100', '"totl" is not a setting'],
    ['default: visible', 'default: secret', '"visibility.default" is wrong'],
    ['default: visible', 'Deak: hidden', '"visibility.Deak" is not a group'],
  ])('%s written as %s is named', async (from, to, message) => {
    const { code, stderr } = await graded(SOLUTION, withSettings([from, to]));
    expect(code).toBe(2);
    expect(stderr).toContain(`lab.yml: ${message}`);
  });
});

test.each([
  ["throw new Error('a slip of the author');", 'a slip of the author'],
  ['test(', 'card.test.ts:'],
])('a mistake in a hidden test, %s, is named', async (line, message) => {
  const { code, stderr } = await graded(
    SOLUTION,
    withFile('tests/crazy-eights/card.test.ts', (text) => text + line),
  );
  expect(code).toBe(2);
  expect(stderr).toContain(message);
});
