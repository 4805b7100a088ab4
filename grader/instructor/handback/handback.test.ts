import { JSDOM } from 'jsdom';
import { describe, expect, test } from 'vitest';
import { madeUpClass } from '../../dev/testing/made-up-class.js';
import { unzip } from '../../dev/testing/unzip.js';
import { zipOf } from '../../dev/testing/uploads.js';
import { pageOf, storedHandback } from './from-store.js';
import { creditOf } from './handback.js';
import { returnZip } from './return-zip.js';

const MARKUP = '</title><img src=x onerror=run()>$&';
const codeWith = (line) => `${'\n'.repeat(64)}${line}\n`;
const MARKS = 'id,row,points,file,line,comment\n';

async function returned(download, options?) {
  const warnings = [];
  const zip = await returnZip(await madeUpClass(download, options), (text) => warnings.push(text));
  const entries = (await unzip(zip)).map(({ path, content }) => [path, content]);
  return { files: Object.fromEntries(entries), warnings };
}

describe("a student's page", () => {
  async function pageFor(line, options = {}) {
    const all = await madeUpClass(
      { 'a/game.ts': codeWith(line), 'a/notes.md': 'Mine', 'b/game.ts': ';' },
      options,
    );
    return pageOf(storedHandback(all.rows[0], all));
  }
  const textsIn = (page) => (selector) =>
    [...new JSDOM(page).window.document.querySelectorAll(selector)].map((each) => each.textContent);

  test('has the final score, the comments, and each cause with its line, all as text', async () => {
    const out = {
      'roster.csv': `id,name\na,${MARKUP}`,
      'adjustments.csv': `id,points,comment\na,2,${MARKUP}`,
      'marks/m.csv': `${MARKS}a,Style,4,notes.md,1,${MARKUP}`,
    };
    const texts = textsIn(
      await pageFor(`${MARKUP} Second`, { out, settings: { manual: { Style: 5 } } }),
    );
    expect(texts('h1, .score strong')).toEqual([MARKUP, '97 / 105']);
    expect(texts('section:nth-of-type(1) p')).toContain('Style: 4 / 5.');
    expect(texts('section:nth-of-type(2) p')).toEqual([
      MARKUP,
      `notes.md on line 1: Style: ${MARKUP}`,
    ]);
    expect(texts('.cause h3')).toEqual(['1. Second.run, in game.ts on line 65−9']);
    expect(texts('.cause pre, .cause mark')).toEqual([`${MARKUP} Second`, 'Second']);
    expect(texts('.marked#line-0-65')).toEqual([`${MARKUP} SecondSee fix 1`]);
    expect(texts('#line-1-1 .said')).toEqual([`Style: ${MARKUP}`]);
    expect(texts('summary.full, summary.none')).toEqual(['First 91 / 91', 'Second 0 / 9']);
    expect(texts('summary.full')).toHaveLength(1);
    expect(texts('img, script, link')).toEqual([]);
  });

  test('names and marks no line that is not proved', async () => {
    const texts = textsIn(await pageFor('Second, unproved'));
    expect(texts('.cause h3')).toEqual(['1. Second.run, in game.ts−9']);
    expect(texts('.marked, .cause pre')).toEqual([]);
  });

  test.each(['', 'a,,-50', 'a,70,'])(
    'is the same whichever way a hidden check went',
    async (row) => {
      const options = { hidden: ['First'], out: { 'adjustments.csv': `id,score,points\n${row}` } };
      const [passed, failed] = [
        await pageFor('// Right', options),
        await pageFor('// First', options),
      ];
      expect(failed.replace('// First', '// Right')).toBe(passed);
      expect(passed).toContain(row.includes('70') ? '70 / 100' : 'not released yet');
    },
  );

  test('has no score while a row is unmarked', async () => {
    const page = await pageFor(';', { settings: { manual: { Style: 5 } } });
    expect(page).toMatch(/not released yet.*Style: not marked yet/);
  });

  test('gives no 0 for a fault of the grader', async () => {
    expect(await pageFor('fault')).toMatch(/No score.*The grader failed/);
  });
});

test.each([
  [0, 7, 'none'],
  [3, 7, 'part'],
  [9, 7, 'full'],
  [2, 0, 'full'],
  [0, 0, 'quiet'],
])('a group with %d of %d has the style %s', (score, maxScore, style) => {
  expect(creditOf(score, maxScore)).toBe(style);
});

describe('return.zip', () => {
  test("for Moodle has each student's page under the download's own name", async () => {
    const { files } = await returned({
      'Student One_5_assignsubmission_file_/game.ts': 'mine();',
      'Student Two_6_assignsubmission_file_game.ts': 'theirs();',
    });
    const [one, two] = Object.keys(files);
    expect([one, two]).toEqual([
      'Student One_5_assignsubmission_file_/feedback.html',
      'Student Two_6_assignsubmission_file_feedback.html',
    ]);
    expect(String(files[one])).toContain('mine();');
    expect(String(files[one])).not.toMatch(/theirs|Two/);
  });

  test("for a Moodle group has the group's marks, and nothing about one member", async () => {
    const out = {
      'roster.csv': 'id,name,group\n1,Student One,Red\n2,Student Two,Red',
      'adjustments.csv': 'id,points,comment\n1,-7,Private',
      'marks/m.csv': `${MARKS}2,Style,4,,,Shared\n1,score,33,,,Private`,
    };
    const download = { 'Red_9_assignsubmission_file/game.ts': ';' };
    const { files, warnings } = await returned(download, {
      out,
      settings: { manual: { Style: 5 } },
    });
    const page = String(files['Red_9_assignsubmission_file/feedback.html']).split('</style>')[1];
    expect(page).toMatch(/Your group's score <strong>104 \/ 105[^]*Shared/);
    expect(page).not.toMatch(/Private|33|took off|Student/);
    expect(warnings).toEqual([expect.stringContaining('1 (Student One) alone')]);
  });

  test('for Canvas has their own source with comments, or a zip for a zip', async () => {
    const download = {
      'one_LATE_101_9001_game.ts': codeWith('  wrong(Second);'),
      'one_LATE_101_9002_notes.md': 'Untouched',
      'team_2_102_9003_lab.zip': await zipOf({ 'game.ts': 'theirs();' }),
      'three_103_9004_work.pdf': '%PDF-',
    };
    const out = { 'marks/m.csv': `${MARKS}101,,,game.ts,65,"Why?\nrun()"` };
    const { files, warnings } = await returned(download, { out });
    expect(Object.keys(files)).toEqual(['one_LATE_101_9001_game.ts', 'team_n2_102_9003_lab.zip']);
    const lines = String(files['one_LATE_101_9001_game.ts']).split('\n');
    expect(lines.slice(0, 2)).toEqual(['// Lab: feedback for one', '// Final score: 91 / 100']);
    expect(lines.slice(-5, -1)).toEqual([
      '  wrong(Second);',
      '  // >> Fix 1: Second went wrong.',
      '  // >> Why?',
      '  // >> run()',
    ]);
    expect(lines.filter((line) => !/^\s*(\/\/|$)/.test(line))).toEqual(['  wrong(Second);']);
    const [page] = await unzip(files['team_n2_102_9003_lab.zip']);
    expect([page.path, String(page.content)]).toEqual([
      'feedback.html',
      expect.stringContaining('theirs();'),
    ]);
    expect(warnings).toEqual([expect.stringContaining('nothing for 103 (three)')]);
  });

  test('for Canvas tells nothing of a hidden check', async () => {
    const sent = async (line) => {
      const { files } = await returned(
        { 'one_101_9001_game.ts': codeWith(line) },
        { hidden: ['First'] },
      );
      return String(files['one_101_9001_game.ts']).replace(line, '');
    };
    expect(await sent('fails(First);')).toBe(await sent('right();'));
  });
});
