import { expect, test } from 'vitest';
import { describeInBrowser } from '../../grader/dev/testing/browser.js';
import {
  PHONE,
  expectOnScreen,
  gamePages,
  scrollsSideways,
} from '../../grader/dev/testing/game-page.js';

const TILES = 98;
const RACK = '.rack button:enabled';

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

async function expectFinished(page) {
  const scores = (await page.locator('.score').allTextContents()).map((text) => parseInt(text));
  expect(scores[0] + scores[1]).toBe(187);
  expect(await page.locator('#board [data-tile-points]').count()).toBe(TILES);
  const winner = scores[0] > scores[1] ? 'Player 1' : 'Player 2';
  expect(await page.textContent('#result:focus h2')).toBe(`${winner} wins!`);
}

describeInBrowser('the Scrabble page', () => {
  const blankTab = gamePages('scrabble');

  async function open(options = {}) {
    const page = await blankTab(options);
    await page.goto('/');
    return page;
  }

  const boxesOf = (page, selector) =>
    page.$$eval(selector, (all) => all.map((one) => one.getBoundingClientRect().toJSON()));

  test('plays to the end by mouse', async () => {
    const page = await open();
    const squares = await boxesOf(page, '#board span');
    const firstTiles = await boxesOf(page, '.rack button:first-child');
    for (let turn = 0; turn < TILES; turn++) {
      await page.mouse.click(...middleOf(firstTiles[turn % 2]));
      await page.mouse.click(...middleOf(squares[turn * 2]));
    }
    await expectFinished(page);
  });

  test('plays to the end by keyboard, with no motion when asked for none', async () => {
    const page = await open({ reducedMotion: 'reduce' });
    const press = async (...keys) => {
      for (const key of keys) await page.keyboard.press(key);
    };
    await press('ArrowRight', 'Enter', 'PageUp', 'Home', 'Enter');
    expect(await page.textContent('#news')).toMatch(/^Player 1 placed . on row 1, column 1 /);
    expect(
      await page.$eval('[data-just-placed]', (one) => getComputedStyle(one).animationName),
    ).toBe('none');
    for (let turn = 1; turn < TILES; turn++) {
      await press(...(turn % 15 === 0 ? ['Home', 'ArrowDown'] : ['ArrowRight']));
      await press(await page.$eval(RACK, (tile) => tile.textContent));
    }
    await expectFinished(page);
  });

  test("says why a drag, or a click on the waiting player's rack, does nothing", async () => {
    const page = await open();
    await page.locator(RACK).first().dragTo(page.locator('#board span').first());
    expect(await page.textContent('#news')).toContain('Tiles cannot be dragged.');
    const [waiting] = await boxesOf(page, '.rack button:disabled');
    await page.mouse.click(...middleOf(waiting));
    expect(await page.textContent('#news')).toBe("It is not Player 2's turn.");
  });

  test('takes a double click as one, and keeps the rack on small screens', async () => {
    const page = await open();
    await page.locator(RACK).first().dblclick();
    await page.locator('#board span').first().dblclick();
    expect(await page.textContent('#news')).toMatch(/^Player 1 placed . on row 1, column 1 /);
    await expectOnScreen(page, `#board, ${RACK}, #news`);
  });

  test("shows the student's own cells, evenly and on a phone, whatever else they carry", async () => {
    const extras = `cellElement.className = 'rack name score tile';
      cellElement.dataset.mine = 'yes';
      cellElement.style.cssText = 'display: inline-block; width: 40px';`;
    const padding = "cellElement.style.padding = '4px';";
    const page = await open({ ...PHONE, edits: [[padding, extras + padding]] });
    const squares = await boxesOf(page, '#board [data-mine]');
    expect(squares).toHaveLength(225);
    for (const { width, height } of squares) expect(width / height).toBeCloseTo(1, 1);
    expect(await scrollsSideways(page)).toBe(false);

    for (const name of ['row 15, column 15', 'row 1, column 1']) {
      const [tile] = await boxesOf(page, RACK);
      expect(tile.bottom).toBeLessThan(PHONE.viewport.height);
      await page.touchscreen.tap(...middleOf(tile));
      await page.getByRole('gridcell', { name: `Empty, ${name}`, exact: true }).tap();
      expect(await page.textContent('#news')).toContain(name);
    }
  });
});
