import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { loadLab } from '../../node/lab.js';
import { describeInBrowser, launchBrowser } from '../../dev/testing/browser.js';
import { tempDir } from '../../dev/testing/workspace.js';
import { rowsOf } from '../batch/rows.js';
import { GradeStore } from '../batch/store.js';
import { writeReport } from './write.js';

const MARKUP = `</script><!-- script --><img src=x onerror="document.title='run'">$&`;
const POINTS = { First: 91, Second: 9 };

function writeSample(file) {
  const lab = loadLab('crazy-eights');
  const store = new GradeStore(tempDir(), lab);
  const outcome = (name, failed?, text = `// code of ${name}`) => {
    const entry = { source: name, students: [{ id: name, name, email: '' }] };
    if (!failed) return { entry, notes: ['The grader failed.'] };
    const checks = Object.entries(POINTS).map(([group, maxScore]) => ({
      ...{
        group,
        maxScore,
        name: `${group} works`,
        hint: `${group} hint`,
        feedback: `Seen: ${text}`,
      },
      ...{ passed: !failed.includes(group), score: failed.includes(group) ? 0 : maxScore },
    }));
    const grade = { score: checks[0].score + checks[1].score, notes: [text], checks };
    const files = text ? [{ path: name, text }] : [];
    store.save(store.keyOf(name), { grade, files });
    return { entry, key: store.keyOf(name), notes: [] };
  };
  const outcomes = [
    outcome('Student One', []),
    outcome('Étudiant Two', ['Second']),
    outcome('Student Three', ['First']),
    outcome(MARKUP, ['Second'], MARKUP),
    outcome('Student Empty', ['First', 'Second'], ''),
    outcome('Student Blank'),
  ];
  writeReport(file, lab, rowsOf(outcomes, store, new Map()), outcomes, store);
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
    expect(await texts('.figure strong')).toEqual(['6', '91', '58.2', '1', '1']);
    await press('Scores from 0 to under 10: 2');
    expect(await names()).toEqual(['Student Empty', 'Student Three']);
    await press('Scores from 90 to 100: 3');
    expect(await names()).toHaveLength(3);
    await page.click('#filter');
    expect(await names()).toHaveLength(6);
  });

  test('ranks the failed checks with their hints, and lists who failed one', async () => {
    expect(await texts('#most-failed li')).toEqual([
      'Second works2 of 4Second hint',
      'First works1 of 4First hint',
    ]);
    await press('First works');
    expect(await names()).toEqual(['Student Three']);
  });

  test('sorts by number, both ways, and searches without accents', async () => {
    const ascending = ['not graded', '0', '9', '91', '91', '100'];
    await press('Score');
    expect(await texts('#students td:nth-child(2)')).toEqual(ascending);
    await page.click('th[aria-sort] button');
    expect(await texts('#students td:nth-child(2)')).toEqual(ascending.toReversed());
    await page.getByRole('searchbox').fill('two ETUD');
    expect(await names()).toEqual(['Étudiant Two']);
  });

  test("opens a student's own feedback and code by keyboard", async () => {
    await page.getByRole('button', { name: 'Student Three' }).press('Enter');
    expect(await texts('#student-score')).toEqual(['9 / 100']);
    expect(await texts('.failed p')).toEqual(['Seen: // code of Student Three']);
    expect(await texts('#code pre')).toEqual(['1', '// code of Student Three']);
    await page.keyboard.press('Escape');
    await press('Student Blank');
    expect(await texts('#feedback, #code')).toEqual(['The grader failed.', 'No code was graded.']);
  });

  test("keeps students' text as text", async () => {
    await press(MARKUP);
    expect(await texts('#student-name, #code summary, #code pre:last-child')).toEqual(
      Array(3).fill(MARKUP),
    );
    expect(await page.locator('img').count()).toBe(0);
    expect(await page.title()).toBe('Crazy Eights: class report');
  });
});
