import { expect, test } from 'vitest';
import { describeInBrowser } from '../../grader/dev/testing/browser.js';
import {
  PHONE,
  expectOnScreen,
  gamePages,
  scrollsSideways,
} from '../../grader/dev/testing/game-page.js';

const OFFERED = '#table [aria-disabled="false"]';

/** An edit that ends the constructor with this code. The public checks use another name. */
const afterDeal = (code) => [
  'this.#currentPlayerIndex = 0;',
  `this.#currentPlayerIndex = 0; if (humanName === 'You') { ${code} }`,
];

const phase = (page) => page.getAttribute('body', 'data-phase');
const skipWaits = (page) => page.clock.runFor(60_000);

/** A point at which a finger lands on this element, with room to spare. */
function pointOn(locator) {
  return locator.evaluate((element) => {
    element.scrollIntoView({ block: 'nearest' });
    const box = element.getBoundingClientRect();
    const around = [-9, 9].flatMap((dx) => [-9, 9].map((dy) => [dx, dy]));
    for (let y = box.top; y < box.bottom; y += 3) {
      for (let x = box.left; x < box.right; x += 3) {
        const hits = ([dx, dy]) => element.contains(document.elementFromPoint(x + dx, y + dy));
        if (around.every(hits)) return [x, y];
      }
    }
    throw new Error(`Too little shows of the ${element.ariaLabel}.`);
  });
}

describeInBrowser('the Crazy Eights page', () => {
  const blankTab = gamePages('crazy-eights');

  /** Opens a deal with the page's clock stopped, so that only `skipWaits` lets time pass. */
  async function open(seed, options = {}) {
    const page = await blankTab({ reducedMotion: 'reduce', ...options });
    await page.clock.install({ time: 0 });
    await page.clock.pauseAt(3_600_000);
    await page.addInitScript(() => {
      const { animate } = Element.prototype;
      window.animated = [];
      Element.prototype.animate = function (...how) {
        window.animated.push(`${this.parentElement.id} ${this.ariaLabel}`);
        return animate.apply(this, how);
      };
      addEventListener('transitionrun', () => window.animated.push('transition'));
      addEventListener('animationstart', ({ target }) => window.animated.push(target.id));
    });
    await page.goto(`/?seed=${seed}`);
    await skipWaits(page);
    return page;
  }

  async function playOn(page, move) {
    const said = [];
    while ((await phase(page)) === 'human') {
      await move();
      await skipWaits(page);
      said.push(await page.textContent('#news'));
    }
    return said.join('\n');
  }

  const clickOffered = async (page) =>
    page.mouse.click(...(await pointOn(page.locator(OFFERED).first())));

  test('plays by mouse through a reshuffle, with no motion when asked for none', async () => {
    const page = await open(1616);
    expect(await playOn(page, () => clickOffered(page))).toContain('reshuffled');
    expect(await page.getByRole('heading', { name: 'You win!' }).isVisible()).toBe(true);
    expect(await page.evaluate(() => window.animated.filter((id) => id !== 'status'))).toEqual([]);

    await page.click('#play-again');
    expect(await page.locator('#human-hand .card').count()).toBe(5);
    expect(new URL(page.url()).search).toBe('');
  });

  test('plays by keyboard alone', async () => {
    const page = await open(156);
    expect(await page.locator(`${OFFERED}:focus`).count(), 'at once, with no Tab').toBe(1);
    await page.click('h1');
    await page.keyboard.press('ArrowRight');
    expect(await page.locator(`${OFFERED}:focus`).count(), 'after a stray click').toBe(1);
    await playOn(page, async () => {
      for (const key of ['ArrowRight', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
    });
    expect(await page.textContent('#result:focus h2')).toBe('The computer wins');

    await page.keyboard.press('Tab');
    await page.keyboard.press('Space');
    expect(await page.locator(`${OFFERED}:focus`).count()).toBe(1);
  });

  test("gives a screen reader the human's cards and not the computer's", async () => {
    const page = await open(3460);
    const heard = await page.locator('#table').ariaSnapshot();
    expect(heard).toContain('img "Discard pile: queen of diamonds"');
    expect(heard).toContain('heading "Computer 5 cards"');
    expect(heard.match(/button "\w+ of .*/g)).toEqual([
      'button "king of diamonds"',
      'button "8 of spades"',
      'button "2 of clubs" [disabled]',
      'button "queen of hearts"',
      'button "jack of spades" [disabled]',
    ]);
  });

  test('keeps the hand and the piles on small screens', async () => {
    await expectOnScreen(await open(3460), '#human-hand .card, .pile, #prompt');
  });

  test('says why a seed that is no number gives a random deal', async () => {
    expect(await (await open('abc')).innerText('body')).toContain('a seed must be a whole number');
  });

  test('ignores clicks out of turn', async () => {
    const page = await open(3460);
    await clickOffered(page);
    expect(await phase(page)).toBe('computer');
    for (const target of ['[aria-label="8 of spades"]', '#draw-pile']) {
      await page.mouse.click(...(await pointOn(page.locator(target))));
    }
    expect(await page.textContent('#news')).toBe('You played the king of diamonds.');
    await skipWaits(page);
    expect(await page.textContent('#human-count')).toBe('4 cards');
  });

  test('keeps each of 25 cards within reach of a finger on a phone', async () => {
    const edit = afterDeal(
      'while (this.human.hand.size < 25) this.human.hand.addCard(this.drawCard());',
    );
    const page = await open(3, { ...PHONE, edits: [edit] });
    const cards = await page.locator('#human-hand .card').all();
    expect(cards).toHaveLength(25);
    for (const card of cards) await pointOn(card);
    expect(await scrollsSideways(page)).toBe(false);

    const last = page.locator(OFFERED).last();
    const name = await last.getAttribute('aria-label');
    await page.touchscreen.tap(...(await pointOn(last)));
    expect(await page.textContent('#news')).toBe(`You played the ${name}.`);
  });

  test('animates dealing, drawing, playing and reshuffling in a whole game', async () => {
    const edit = afterDeal(
      'while (this.drawPileSize > 0) this.#discardPile.unshift(this.drawCard());',
    );
    const page = await open(156, { reducedMotion: 'no-preference', edits: [edit] });
    const animated = () => page.evaluate(() => window.animated.splice(0));
    expect(await animated()).toContain('human-hand ace of hearts');
    const [first] = await page
      .locator('#discards .card')
      .evaluateAll((all) => all.map((one) => one.ariaLabel));

    const said = await playOn(page, async () => {
      await page.evaluate(() =>
        Promise.allSettled(document.getAnimations().map((one) => one.finished)),
      );
      await clickOffered(page);
    });
    expect(said).toContain('reshuffled');
    const flights = await animated();
    expect(flights).toContain('discards 8 of spades');
    expect(flights, 'the first discard is swept away').toContain(`discards ${first}`);
    expect(flights).toContainEqual(expect.stringMatching(/^(human|computer)-hand /));
    expect(await phase(page)).toBe('over');
  });

  test('plays with a solution that makes other free choices', async () => {
    const page = await open(1, {
      edits: [
        ["throw new Error('There is no card left to draw.');", 'return undefined;'],
        ['drawCard(): Card {\n    if (this.#deck', 'drawCard = () => {\n    if (this.#deck'],
        ['let i = this.#cards.length - 1; i > 0; i--', 'let i = 1; i < this.#cards.length; i++'],
        afterDeal('Object.freeze(this);'),
      ],
    });
    await playOn(page, () => clickOffered(page));
    expect(await phase(page)).toBe('over');
  });
});
