import { spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test, vi } from 'vitest';
import { under, zipOf } from '../dev/testing/uploads.js';
import { ROOT } from '../node/paths.js';
import { classlab, copyOfRepository, solutionText, tempDir } from '../dev/testing/workspace.js';

const cards = solutionText('crazy-eights', 'cards.ts');
const right = { 'cards.ts': cards, 'game.ts': solutionText('crazy-eights', 'game.ts') };
const wrong = { ...right, 'cards.ts': cards.replace('.pop()', '.shift()') };

const read = (...parts) => fs.readFileSync(path.join(...parts), 'utf8');
const list = (...parts) =>
  fs.existsSync(path.join(...parts)) ? fs.readdirSync(path.join(...parts)) : [];
const results = (...parts) => ({ ...JSON.parse(read(...parts)), execution_time: 0 });
const lineOf = (out, id) =>
  read(out, 'grades.csv')
    .split('\r\n')
    .find((line) => line.startsWith(`${id},`));

test('a class gets the results that `grade` gives, and a row for every submission', async () => {
  const dir = tempDir({
    ...under('one', right),
    'two.zip': await zipOf(under('lab', wrong)),
    'corrupt.zip': 'PK',
    'empty/.keep': '',
  });
  const [out, single] = [tempDir(), tempDir()];
  expect(await classlab(['batch', dir, '--out', out, '--jobs', '2'])).toMatchObject({ code: 0 });
  await classlab(['grade', path.join(dir, 'two.zip'), '--out', path.join(single, 'two.json')]);

  const two = results(out, 'results', 'two.json');
  expect(two).toEqual(results(single, 'two.json'));
  expect(two.score).toBeLessThan(100);
  expect(lineOf(out, 'two')).toContain(`two,,,${two.score},100,`);
  expect(lineOf(out, 'one')).toMatch(/^one,,,100,100,.*,one\.json,$/);
  expect(lineOf(out, 'corrupt')).toMatch(/^corrupt,,,0,100,.*corrupt\.zip is damaged/);
  expect(lineOf(out, 'empty')).toMatch(/^empty,,,0,100,.*is missing/);
  expect(list(out)).toEqual(['.progress', 'grades.csv', 'report.html', 'results']);

  fs.rmSync(path.join(dir, 'two.zip'));
  fs.rmSync(path.join(out, 'results', 'one.json'));
  expect((await classlab(['batch', dir, '--out', out])).stdout).toContain('0 graded now');
  expect(list(out, 'results')).toEqual(['corrupt.json', 'empty.json', 'one.json']);
  expect(results(out, 'stale', 'two.json')).toEqual(two);
  expect(lineOf(out, 'two')).toBeUndefined();
});

test('a zipped Canvas download gets canvas.csv, and a change to the grader regrades it', async () => {
  const zip = await zipOf({ 'étudiant_LATE_101_9001_lab.zip': await zipOf(right) });
  const [dir, out, root] = [tempDir({ 'submissions.zip': zip }), tempDir(), copyOfRepository()];
  const batch = () =>
    classlab(['batch', path.join(dir, 'submissions.zip'), '--out', out], { root });
  await batch();
  expect(read(out, 'canvas.csv')).toContain(
    'Crazy Eights\r\nPoints Possible,,,100\r\nétudiant,101,,100\r\n',
  );
  expect(lineOf(out, '101')).toContain(',yes,');

  const fault = "\nGrader.prototype.grade = () => Promise.reject(new Error('out of order'));\n";
  fs.appendFileSync(path.join(root, 'grader', 'grader.ts'), fault);
  expect(await batch()).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('Left blank: 1'),
  });
  expect(lineOf(out, '101')).toMatch(/^101,étudiant,,,100,.*out of order/);
  expect(list(out, 'results')).toEqual([]);
});

test('after a kill, the same command finishes the rest', async () => {
  const ids = ['a', 'b', 'c', 'd', 'e', 'f'];
  const distinct = ids.map((id) => under(id, { ...right, 'cards.ts': `${cards}// ${id}\n` }));
  const out = tempDir();
  const args = ['batch', tempDir(Object.assign({}, ...distinct)), '--out', out, '--jobs', '1'];
  const first = spawn(process.execPath, [path.join(ROOT, 'grader', 'classlab.js'), ...args], {
    stdio: 'ignore',
  });
  const ended = once(first, 'exit');
  await vi.waitUntil(() => list(out, 'results').includes('a.json'), {
    timeout: 200_000,
    interval: 10,
  });
  first.kill('SIGKILL');
  await ended;

  expect((await classlab(args)).stdout).toMatch(/\b[0-5] graded now/);
  expect(list(out, 'results')).toEqual(ids.map((id) => `${id}.json`));
  expect(ids.map((id) => results(out, 'results', `${id}.json`).score)).toEqual(ids.map(() => 100));
});

test.each(['0', '1.5', 'many'])('--jobs %s is a wrong call', async (jobs) => {
  expect(await classlab(['batch', tempDir(), '--out', tempDir(), '--jobs', jobs])).toMatchObject({
    code: 2,
    stderr: `classlab: --jobs must be a whole number from 1 up, not "${jobs}"\n`,
  });
});
