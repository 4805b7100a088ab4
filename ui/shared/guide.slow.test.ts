import fs from 'node:fs';
import path from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { loadLab } from '../../grader/node/lab.js';
import { ROOT } from '../../grader/node/paths.js';
import { servePage } from '../../grader/student/play/server.js';
import { describeInBrowser, launchBrowser } from '../../grader/dev/testing/browser.js';
import { startServing } from '../../grader/dev/testing/serving.js';
import { solutionText, tempDir } from '../../grader/dev/testing/workspace.js';

const lab = loadLab('crazy-eights');
const cards = solutionText(lab.name, 'cards.ts');
const game = solutionText(lab.name, 'game.ts');
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;

describeInBrowser('the guide', () => {
  let browser;
  beforeAll(async () => void (browser = await launchBrowser()));
  afterAll(() => browser.close());

  async function visit(url) {
    const page = await browser.newPage();
    page.setDefaultTimeout(0);
    onTestFinished(() => page.close());
    await page.goto(url);
    return page;
  }

  async function pageWith(texts) {
    const files = Object.entries({ 'cards.ts': cards, 'game.ts': game, ...texts }).map(
      ([path, text]) => ({ module: path.split('.')[0], path, language: path.split('.')[1], text }),
    );
    const server = await servePage(lab, files);
    onTestFinished(server.close);
    return visit(server.url);
  }

  const problemOn = (page) => page.locator('lab-guide .problem').innerText();
  const whenPlayable = (page) => page.locator('body[data-phase=human]').waitFor();

  test.each(['./cards', './cards.ts'])('stays out of a game that imports %s', async (specifier) => {
    const counted = `${cards}\nglobalThis.loads = (globalThis.loads ?? 0) + 1;`;
    const page = await pageWith({
      'cards.ts': counted,
      'game.ts': game.replace('./cards.js', specifier),
    });
    await whenPlayable(page);
    expect(await page.locator('lab-guide').count()).toBe(0);
    expect(await page.evaluate('loads')).toBe(1);
  });

  test('waits behind a button when only a # member is left', async () => {
    const page = await pageWith({ 'cards.ts': cards.replaceAll('#label', '#title') });
    await whenPlayable(page);
    await page.getByRole('button', { name: /^Checklist/ }).press('Enter');
    expect(await page.locator('lab-guide .todo').allTextContents()).toEqual(['#label: to do']);
    await page.keyboard.press('Escape');
    expect(await page.locator('lab-guide dialog').isVisible()).toBe(false);
  });

  test("shows an exception at the student's line, and their text as text", async () => {
    const markup = '</script><img src=x>';
    const text = cards.replace('const j =', `throw new RangeError('${markup}');\nconst j =`);
    const page = await pageWith({ 'cards.ts': text });
    const problem = await problemOn(page);
    expect(problem).toContain(`RangeError: ${markup}`);
    expect(problem).toContain(`cards.ts:${lineOf(text, markup)}`);
    expect(await page.locator('lab-guide mark').innerText()).toContain(markup);
    expect(await page.locator('img[src=x]').count()).toBe(0);
  });

  test.each([
    ['an undeclared # field', '#rank: string;', '', 'this.#rank', /Declare each # field/],
    ['a syntax error', 'return card;', 'return card card;', 'card card', /syntax error/],
    ['a missing export', 'export class Hand', 'class Hand', 'class Hand', /not export Hand/],
    ['a write to a getter', 'this.#rank = rank', 'this.rank = rank', 'this.rank', /only be read/],
    ['an endless loop', 'return card;', 'for (;;) continue;', 'for (;;)', /loop ran on and on/],
  ])('explains %s', async (_, from, to, culprit, explanation) => {
    const text = cards.replace(from, to);
    const problem = await problemOn(await pageWith({ 'cards.ts': text }));
    expect(problem).toMatch(explanation);
    expect(problem).toContain(`cards.ts:${lineOf(text, culprit)}`);
  });

  test('says why a thrown string has no line', async () => {
    const page = await pageWith({ 'cards.ts': `${cards}\nthrow 'no cards today';` });
    expect(await problemOn(page)).toMatch(/no cards today\s+Only an Error knows its line/);
  });

  test('follows a folder from the stubs to a finished game, save by save', async () => {
    const dir = tempDir();
    const save = (name, text) => fs.writeFileSync(path.join(dir, name), text);
    const stub = (name) => fs.readFileSync(path.join(lab.dirs.starter, name), 'utf8');
    save('cards.ts', stub('cards.ts'));
    const command = ['grader/classlab.js', 'play', dir];
    const page = await visit(await startServing(process.execPath, command, ROOT));
    expect(await problemOn(page)).toContain('game.ts (or game.js) is missing');
    expect(await page.locator('lab-guide .done').count()).toBe(0);

    save('game.js', stub('js/game.js'));
    await page.getByText('CrazyEights.constructor is not written yet').waitFor();
    const line = lineOf(stub('js/game.js'), 'TODO: CrazyEights.constructor');
    expect(await problemOn(page)).toContain(`game.js:${line}`);

    save('cards.ts', cards);
    await page.locator('lab-guide .class.done').nth(2).waitFor();
    expect(await page.locator('.class.done h2').allInnerTexts()).toEqual(['Card', 'Deck', 'Hand']);

    save('game.ts', game);
    await whenPlayable(page);
    expect(await page.locator('lab-guide').count()).toBe(0);
  });
});
