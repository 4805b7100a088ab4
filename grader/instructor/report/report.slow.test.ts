import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { describeInBrowser, launchBrowser } from '../../dev/testing/browser.js';
import { tempDir } from '../../dev/testing/workspace.js';
import { gradeOf, settingsWith } from '../../dev/testing/classes.js';
import { parseInstant } from '../../engine/instant.js';
import { writeWhole } from '../../node/files.js';
import { rowsOf } from '../batch/rows.js';
import { seatsOf } from '../batch/seats.js';
import { reportPage } from './write.js';

const MARKUP = `</script><!-- script --><img src=x onerror="document.title='run'">$&`;
const TWO = 'Étudiant O’Twø-Łast';
const LONG_CODE = Array.from({ length: 200 }, (_, index) => `line${index + 1}();`).join('\n');

function writeSample(file) {
  const settings = settingsWith({ late: { due: '2027-04-17T12:00Z', percentPerDay: 5 } });
  const submitted = (name, failed?, text = `code('${name}');`, path = 'game.ts') => {
    const sureTime = parseInstant(`2027-04-${name === TWO ? 19 : 17}T11:00Z`);
    const entry = { source: name, sureTime, students: [{ id: name, name, email: '' }] };
    if (!failed) return { entry, flags: ['The grader failed.'] };
    return {
      entry,
      key: { grade: gradeOf(failed), files: text ? [{ path, text }] : [] },
      flags: [],
    };
  };
  const graded = [
    submitted('Student One', [], LONG_CODE),
    submitted(TWO, ['Second']),
    submitted('Student Three', ['First'], `${LONG_CODE} // mine`),
    submitted(MARKUP, ['Second'], MARKUP, MARKUP),
    submitted('Student Empty', ['First', 'Second'], ''),
    submitted('Student Blank'),
  ];
  const adjustments = [{ id: TWO, adjustment: { points: 10, comment: MARKUP } }];
  const seats = seatsOf(
    graded.map(({ entry }) => entry),
    { settings, adjustments },
  );
  seats.push({ student: { id: 'Student Away' }, flags: [], remarks: [] });
  const store = { reload: (stored) => stored };
  writeWhole(
    file,
    reportPage({ settings, rows: rowsOf(seats, graded, store), graded, store, warnings: [MARKUP] }),
  );
}

describeInBrowser('report.html', () => {
  const file = path.join(tempDir(), 'report.html');
  let browser, page, surprises;
  const texts = (selector) => page.locator(selector).allTextContents();
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  const names = () => texts('#students button');

  beforeAll(async () => {
    writeSample(file);
    browser = await launchBrowser();
    page = await browser.newPage({ offline: true });
    page.on('pageerror', (error) => surprises.push(error.message));
    page.on('console', (message) => surprises.push(message.text()));
    page.on('request', (sent) => sent.isNavigationRequest() || surprises.push(sent.url()));
  });
  beforeEach(async () => {
    surprises = [];
    await page.goto(pathToFileURL(file).href);
  });
  afterEach(() => expect(surprises).toEqual([]));
  afterAll(() => browser?.close());

  test('shows the spread of scores, without the blank one', async () => {
    expect(await texts('.figure strong')).toEqual(['7', '91', '58.2', '1', '1', '1', '1', '2']);
    await press('Scores from 0 to under 10: 2');
    expect(await names()).toEqual(['Student Empty', 'Student Three']);
    await press('Scores from 90 to 100: 3');
    expect(await names()).toHaveLength(3);
    await page.click('#filter');
    expect(await names()).toHaveLength(7);
  });

  test('ranks the root causes with their hints, and lists who had one', async () => {
    expect(await texts('#topics li')).toEqual([
      'Second.run2 of 4Average cost: 9. For example: Second went wrong. Second hint',
      'First.run1 of 4Average cost: 91. For example: First went wrong. First hint',
    ]);
    await press('First.run');
    expect(await names()).toEqual(['Student Three']);
  });

  test('on a phone, gives a cause the whole width, with its count below', async () => {
    const phone = await browser.newPage({ viewport: { width: 375, height: 700 } });
    await phone.goto(pathToFileURL(file).href);
    const box = (selector) => phone.locator(selector).first().boundingBox();
    const [title, count] = [await box('#topics button'), await box('#topics .tally')];
    expect(count.y).toBeGreaterThanOrEqual(title.y + title.height);
    await phone.close();
  });

  test('sorts by number, both ways, and searches without accents', async () => {
    const ascending = ['missing', 'not graded', '0', '9', '91', '91', '100'];
    await press('Score');
    expect(await texts('#students td:nth-child(2)')).toEqual(ascending);
    await page.click('th[aria-sort] button');
    expect(await texts('#students td:nth-child(2)')).toEqual([
      ...ascending.slice(2).reverse(),
      'missing',
      'not graded',
    ]);
    for (const typed of ['two ETUD', "  o'two-last,  Étudiant "]) {
      await page.getByRole('searchbox').fill(typed);
      expect(await names()).toEqual([TWO]);
    }
  });

  test.each([
    ['1 Late', [TWO]],
    ['1 Flagged', ['Student Blank']],
    ['1 Missing', ['Student Away']],
    ['2 Same code', ['Student One', 'Student Three']],
  ])('the filter %s drops an old search', async (filter, expected) => {
    await page.getByRole('searchbox').fill('nobody');
    await press(filter);
    expect(await names()).toEqual(expected);
  });

  test("shows lateness, adjustments and each column's maximum", async () => {
    expect(await texts('th')).toEqual([
      'Student',
      'Scoreof 100',
      'Penalty',
      'Adjusted',
      'Firstof 91',
      'Secondof 9',
    ]);
    expect(await texts('tr:has-text("2 days late") .number')).toEqual([
      '91',
      '−10',
      '+10',
      '91',
      '0',
    ]);
  });

  test('jumps to a line, and opens the next code unscrolled', async () => {
    const scrolled = () => page.locator('#code').evaluate((pane) => pane.scrollTop);
    await press('Student Three');
    await press('game.ts:65');
    expect(await texts('.current.marked')).toEqual(['line65();']);
    expect(await scrolled()).toBeGreaterThan(0);
    await press('Close');
    await press('Student One');
    expect(await scrolled()).toBe(0);
  });

  test("opens a student's own feedback and code by keyboard", async () => {
    await page.getByRole('button', { name: 'Student Three' }).press('Enter');
    expect(await texts('#student-score')).toEqual(['9 / 100']);
    expect(await texts('.cause p, .failed p')).toEqual([
      'First went wrong.',
      'First hint',
      'First was wrong at game.ts:2',
    ]);
    expect(await texts('#code li:last-child')).toEqual(['line200(); // mine']);
    await page.keyboard.press('Escape');
    await press('Student Blank');
    expect(await texts('#feedback, #code')).toEqual(['The grader failed.', 'No code was graded.']);
  });

  test("keeps students' text as text", async () => {
    await press(MARKUP);
    expect(await texts('#student-name, #code summary, #code li, #warnings p')).toEqual(
      Array(4).fill(MARKUP),
    );
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toBe('Lab: class report');
  });
});
