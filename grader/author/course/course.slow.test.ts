// A course outside the kit, on a machine that cannot draw pictures. The tests build on each other.
import fs from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from 'vitest';
import { unzip } from '../../dev/testing/unzip.js';
import { classlab, folderWithKit, run, tempDir } from '../../dev/testing/workspace.js';
import { filesUnder, writeWhole } from '../../node/files.js';
import { ROOT } from '../../node/paths.js';
import { rehearse } from '../release/rehearse.js';
import { zipFiles } from '../../node/zip.js';

const env = { ...process.env, CHROME_PATH: path.join(tempDir(), 'none') };
let root;
beforeAll(() => void (root = folderWithKit()));

const at = (name) => path.join(root, name);
const read = (name) => fs.readFileSync(at(name), 'utf8');
const write = (files) =>
  Object.entries(files).forEach(([name, text]) => writeWhole(at(name), text));
const attempt = (line, from = '.') => classlab(line.split(' '), { root, cwd: at(from), env });
const refusal = (message, code = 2) => ({ code, stderr: expect.stringContaining(message) });
async function succeed(line, from?) {
  const { code, stdout, stderr } = await attempt(line, from);
  expect(code, stdout + stderr).toBe(0);
  return stdout;
}

describe('before init', () => {
  test.each(['new queue', 'starter', 'diagrams', 'generate'])('%s says to run it', async (line) => {
    expect(await attempt(line)).toMatchObject(refusal('npx classlab init'));
    expect(fs.readdirSync(at('node_modules/classlab/solution'))).toHaveLength(2);
  });

  test('a bundled lab is graded', async () => {
    expect(await succeed('grade node_modules/classlab/solution/scrabble')).toMatch(/100 \/ 100/);
  });
});

describe('init', () => {
  test('refuses a folder that classlab is not installed in', async () => {
    fs.mkdirSync(at('inner'));
    expect(await attempt('init', 'inner')).toMatchObject(refusal('Run init there'));
    expect(fs.readdirSync(at('inner'))).toEqual([]);
  });

  test('keeps what is there, and changes nothing the second time', async () => {
    const mine = { 'readme.md': 'Mine.', 'eslint.config.js': '// Mine.' };
    const manifest = { dependencies: { classlab: '*' }, scripts: { test: 'mine' } };
    write({ ...mine, '.gitignore': 'mine', 'package.json': JSON.stringify(manifest, null, '\t') });
    expect(await succeed('init')).toMatch(/kept your script "test"[^]*kept your eslint.config.js/);
    expect(Object.keys(mine).map(read)).toEqual(Object.values(mine));
    expect(fs.existsSync(at('eslint.config.mjs'))).toBe(false);
    expect(read('.gitignore')).toMatch(/^mine\n[^]*\/submissions/);
    expect(read('package.json')).toMatch(/^\t\t"test": "mine",\n\t\t"new": "classlab new",$/m);

    const before = ['.gitignore', 'package.json'].map(read);
    expect(await succeed('init', 'tests')).not.toMatch(/wrote|added|made/);
    expect(['.gitignore', 'package.json'].map(read)).toEqual(before);
  });

  test("leaves a course with no lab, which another copy of classlab won't touch", async () => {
    expect(await attempt('verify')).toMatchObject(refusal('no lab yet'));
    expect(await classlab(['verify'], { cwd: root })).toMatchObject(refusal('npm install'));
  });
});

describe('a new lab', () => {
  test('is written into the course from any folder, and says how to get pictures', async () => {
    expect(await succeed('new queue', 'inner')).toMatch(/To get pictures, install Chrome/);
    expect(read('tests/queue/counter.test.ts')).toContain("from 'classlab/kit'");
    expect(await succeed('verify', 'solution/queue')).toMatch(/To get pictures[^]*queue: verified/);
  });

  test('is released without being verified again', async () => {
    const printed = await succeed('release --out out');
    expect(printed).toContain('queue: verified already');
    expect(printed).toContain('the unpacked autograder gives the solution full credit');
    expect(read('out/queue-handout.html')).toContain('add(amount: number)');
  });

  test('is verified again once it has changed', async () => {
    const bugs = read('tests/queue/bugs.yml');
    write({ 'tests/queue/bugs.yml': bugs.replace("'= 0'", "'= start + 0'") });
    expect(await attempt('release --out out')).toMatchObject(refusal('Nothing was released', 1));
    write({ 'tests/queue/bugs.yml': bugs });
  });

  test('names the one command that rewrites all that is stale, a wrong picture too', async () => {
    write({
      'solution/queue/queue.ts': read('solution/queue/queue.ts').replaceAll('amount', 'step'),
      'diagrams/queue/queue.svg': '<svg/>\n<!-- classlab 0 -->\n',
    });
    const { code, stderr } = await attempt('release --out out');
    expect([code, new Set(stderr.match(/(?<=: run ).*/g))]).toEqual([
      1,
      new Set(['npx classlab generate']),
    ]);
    expect(await succeed('generate')).toContain('removed diagrams/queue/queue.svg');
    await succeed('diagrams --check');
    expect(read('starter/queue/js/queue.js')).toContain('add(step)');
  });
});

describe('a lab with a dotted module, whose checks import packages and a helper', () => {
  const fine = (cents) => `/** In cents. */
export function fine(days: number): number {
  return ${cents} * days;
}
`;
  beforeAll(async () => {
    write({
      'node_modules/@dept/days/package.json':
        '{ "type": "module", "dependencies": { "two": "*" } }',
      'node_modules/@dept/days/index.js': "import two from 'two'; export default () => two;",
      'node_modules/two/package.json': '{}',
      'node_modules/two/index.js': 'module.exports = 2;',
      'solution/fines/fine.service.ts': fine(25),
      'tests/rate.json': '25',
      'tests/fines/lab.yml': 'title: Fines\nlimits: { seconds: 20 }',
      'tests/fines/fine.test.ts': `
        import days from '@dept/days';
        import { show } from '../../grader/suite/kit.js';
        import { fine } from '../../solution/fines/fine.service';
        import rate from '../rate.json' with { type: 'json' };
        test('fine is 25 a day', () => expect(fine(days()), show(days())).toBe(rate * 2));`,
    });
    await succeed('generate --lab fines');
  });

  test('charges for a mistake in that module', async () => {
    write({ 'submissions/wrong/fine.service.ts': fine(99) });
    expect(await succeed('grade submissions/wrong')).toMatch(/ 0 \/ 100[^]*fine.service.ts/);
  });

  test('has an autograder that carries them, and whose rehearsal fails without one', async () => {
    expect(await succeed('release --lab fines --out out')).toContain('at least 18 minutes');
    const files = await unzip(fs.readFileSync(at('out/fines-autograder.zip')));
    const lacking = files.filter(({ path }) => !path.startsWith('tests/node_modules/two/'));
    expect(lacking).toHaveLength(files.length - 2);
    expect(rehearse(await zipFiles(lacking))).toMatch(/@dept\/days, which did not load.*'two'/);
  });

  test('is refused when a package plugs into Vitest, or is missing', async () => {
    write({ 'node_modules/@dept/days/package.json': '{ "peerDependencies": { "vitest": "*" } }' });
    expect(await attempt('grade submissions/wrong')).toMatchObject(refusal('plugs into Vitest'));
    fs.rmSync(at('node_modules/@dept'), { recursive: true });
    const advice = 'npm install --save-dev @dept/days';
    expect(await attempt('grade submissions/wrong')).toMatchObject(refusal(advice));
    fs.rmSync(at('tests/fines'), { recursive: true });
    fs.rmSync(at('solution/fines'), { recursive: true });
  });
});

describe('a bundled lab', () => {
  const textOf = (lab) =>
    ['tests', 'starter', 'ui']
      .flatMap((area) => filesUnder(at(`${area}/${lab}`)).map((name) => `${area}/${lab}/${name}`))
      .filter((name) => !name.endsWith('.png'))
      .map(read)
      .join('\n');

  test('is copied under a new name, though a module shares the old one', async () => {
    await succeed('new tiles --from scrabble');
    const text = textOf('tiles');
    expect(text).toContain('../../solution/tiles/scrabble.js');
    expect(text).toContain('tiles-workbench.html');
    expect(text).toContain("'classlab/ui/focus.js'");
    expect(
      text.match(/.*(\/scrabble\/|scrabble-starter|\.\.\/(grader\/(suite|dom|dev)|shared)\/).*/g),
    ).toBeNull();
    expect(read('starter/tiles/README.md')).toContain('diagrams/tiles/scrabble.svg');
    expect(await succeed('grade solution/tiles')).toMatch(/100 \/ 100/);
  });

  test('is moved in unchanged, and both pages get the helpers', async () => {
    for (const area of ['solution', 'tests', 'starter', 'ui', 'diagrams']) {
      fs.cpSync(path.join(ROOT, area, 'scrabble'), at(`${area}/scrabble`), { recursive: true });
    }
    expect(await succeed('grade solution/scrabble --lab scrabble')).toMatch(/100 \/ 100/);
    expect(await attempt('grade solution/scrabble')).toMatchObject(refusal('--lab'));

    const script = `
      const { bundlePage, gamePage } = await import('classlab/dist/student/play/bundle.js');
      const { loadLab } = await import('classlab/dist/node/lab.js');
      for (const lab of ['scrabble', 'tiles']) console.log(await gamePage(loadLab(lab)));
      console.log(await bundlePage(process.cwd() + '/starter/tiles/lesson.html'));`;
    const { stdout, stderr } = await run(process.execPath, ['--input-type=module', '-e', script], {
      cwd: root,
    });
    expect(stdout.match(/function mayTakeFocus\(/g), stderr).toHaveLength(2);
    expect(stdout).toContain('function startLesson(');
  });

  test('that does not exist is not copied', async () => {
    expect(await attempt('new other --from ../tests')).toMatchObject(refusal('crazy-eights'));
    expect(fs.existsSync(at('solution/other'))).toBe(false);
  });
});
