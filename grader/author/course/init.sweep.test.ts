// A course from `init` to its first release. The tests build on each other.
import fs from 'node:fs';
import { describe, expect, test } from 'vitest';
import { at, attempt, read, refusal, root, succeed, write } from '../../dev/testing/course.js';
import { classlab } from '../../dev/testing/workspace.js';

describe('before init', () => {
  test.each(['new queue', 'starter', 'diagrams', 'generate'])('%s says to run it', async (line) => {
    expect(await attempt(line)).toMatchObject(refusal('npx classlab init'));
    expect(fs.readdirSync(at('node_modules/classlab/solution'))).toHaveLength(2);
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
});
