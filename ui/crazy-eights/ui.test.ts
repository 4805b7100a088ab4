// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import html from './main.html?raw';

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (id) => $(`#${id}`).textContent;
const names = (selector) => all(selector).map((card) => card.getAttribute('aria-label'));
const phase = () => document.body.dataset.phase;
const card = (name) => $(`#human-hand [aria-label="${name}"]`);
const click = async (element) => {
  element.click();
  await vi.runAllTimersAsync();
};

let classes;

beforeEach(async () => {
  vi.resetModules();
  vi.doUnmock('./game.js');
  vi.useFakeTimers();
  vi.stubGlobal('matchMedia', () => ({ matches: true }));
  vi.stubGlobal('reportError', vi.fn());
  classes = { ...(await import('./cards.js')), ...(await import('./game.js')) };
});
afterEach(() => vi.restoreAllMocks());

async function open(query = '') {
  history.replaceState(null, '', `/${query}`);
  document.documentElement.innerHTML = html;
  await import('./ui.js');
  await vi.runAllTimersAsync();
}

/** Opens a game with these hands of five or more, and with `next` on top of the draw pile. */
async function openWith({ human, computer, top, next = '' }) {
  const [ours, theirs] = [human.split(' '), computer.split(' ')];
  const dealt = [0, 1, 2, 3, 4].flatMap((round) => [ours[round], theirs[round]]);
  const order = [...dealt, top, ...ours.slice(5), ...theirs.slice(5), ...next.split(' ')];
  vi.spyOn(classes.Deck.prototype, 'shuffle').mockImplementationOnce(function () {
    const depth = (one) => (order.includes(`${one}`) ? order.indexOf(`${one}`) : 52);
    const cards = Array.from({ length: 52 }, () => this.drawCard());
    this.addCards(cards.sort((a, b) => depth(b) - depth(a)));
  });
  class CrazyEights extends classes.CrazyEights {
    constructor(...players) {
      super(...players);
      ours.slice(5).forEach(() => this.human.hand.addCard(this.drawCard()));
      theirs.slice(5).forEach(() => this.computer.hand.addCard(this.drawCard()));
    }
  }
  vi.doMock('./game.js', () => ({ CrazyEights }));
  await open();
}

/** Takes the first move on offer until the game ends, and returns all that was said. */
async function playOn() {
  const said = [];
  while (phase() === 'human') {
    await click($('#table [aria-disabled="false"]'));
    said.push(text('news'));
  }
  return said.join('\n');
}

const TABLE = { human: '2♥ 8♣ K♠ 5♦ 4♣', computer: '3♣ 6♣ 7♣ 9♣ J♣', top: '5♥', next: 'A♠ Q♠ 9♥' };

describe('a turn', () => {
  test('marks the cards that can be played, and says what is wanted', async () => {
    await openWith(TABLE);
    expect(names('[aria-disabled="false"]')).toEqual([
      '2 of hearts',
      '8 of clubs',
      '5 of diamonds',
    ]);
    expect(text('prompt')).toBe('Your turn: play a heart, a 5 or an 8.');
    expect(text('draw-count')).toBe('41 to draw');
  });

  test('refuses a card that does not match, and a draw while one does', async () => {
    await openWith(TABLE);
    await click(card('king of spades'));
    expect(text('news')).toBe('The king of spades does not go on the 5 of hearts.');
    await click($('#draw-pile'));
    expect(text('news')).toBe('You may draw only when you have nothing to play.');
    expect([text('human-count'), text('top-card')]).toEqual(['5 cards', '5♥ on top']);
  });

  test("says the computer's move, and ignores clicks until it is made", async () => {
    await openWith(TABLE);
    card('2 of hearts').click();
    card('8 of clubs').click();
    await click($('#draw-pile'));
    expect(text('news')).toBe('The computer drew 3 cards and played the 9 of hearts.');
    expect([text('human-count'), text('computer-count')]).toEqual(['4 cards', '7 cards']);
    expect(all('#computer-hand .card:not(.down)')).toEqual([]);
  });

  test('has the human draw until a card matches', async () => {
    await openWith({ ...TABLE, human: 'K♠ 4♣ 2♠ 3♠ 4♠' });
    expect(document.activeElement).toBe($('#draw-pile'));
    for (let draw = 0; draw < 4; draw++) await click($('#draw-pile'));
    expect(text('human-count')).toBe('8 cards');
    expect(names('[aria-disabled="false"]')).toEqual(['9 of hearts']);
    expect(document.activeElement).toBe(card('9 of hearts'));
  });

  test('moves around the hand with the arrow keys, keeping one tab stop', async () => {
    await openWith(TABLE);
    const visited = ['ArrowLeft', 'ArrowRight', 'ArrowRight', 'End', 'Home'].map((key) => {
      document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));
      expect(all('.card[tabindex="0"]')).toEqual([document.activeElement]);
      return all('#human-hand .card').indexOf(document.activeElement);
    });
    expect(visited).toEqual([4, 0, 1, 4, 0]);
  });
});

describe('a whole game', () => {
  test('ends with the penalty for the cards that are left', async () => {
    await open('?seed=156');
    await playOn();
    expect(names('#human-hand .card')).toEqual(['7 of clubs']);
    expect(text('result-title')).toBe('The computer wins');
    expect(text('result-reason')).toBe('You take 7 penalty points.');
  });

  test('keeps all 52 cards on the table through a reshuffle by each player', async () => {
    await open('?seed=3961');
    const said = await playOn();
    expect(said).toContain('The discards were reshuffled. You drew');
    expect(said).toContain('The discards were reshuffled. The computer drew');
    expect(all('.card').length + parseInt(text('draw-count'))).toBe(52);
    expect(text('result-title')).toBe('You win!');
    expect(all('#computer-hand .down')).toEqual([]);
  });

  test('can be given up for a new one, which the old one then leaves alone', async () => {
    await openWith(TABLE);
    card('2 of hearts').click();
    await vi.advanceTimersByTimeAsync(0);
    expect(phase()).toBe('computer');
    await click($('#new-game'));
    expect([phase(), all('.card').length, text('draw-count')]).toEqual(['human', 11, '41 to draw']);
  });

  test.each(['', '?seed=', '?seed=<b>'])('offers to replay the deal of "%s"', async (query) => {
    await open(query);
    const dealt = names('.card');
    vi.resetModules();
    await open($('#replay').search);
    expect(dealt).toHaveLength(11);
    expect(names('.card')).toEqual(dealt);
  });
});

test.each([
  ['?seed=abc', true],
  ['?seed=1.5', true],
  ['?seed=7', false],
  ['', false],
])('says why the address "%s" gets a random deal: %s', async (query, isSaid) => {
  await open(query);
  expect(text('news').includes('must be a whole number')).toBe(isSaid);
});

describe('a blocked game', () => {
  const MATCHES = 'A♥ 3♥ 4♥ 5♥ 6♥ 7♥ 8♥ 9♥ 10♥ J♥ Q♥ K♥ 8♣ 8♦ 8♠ 2♣ 2♦ 2♠';
  const OTHERS = '3♠ 4♠ 5♠ 6♠ 7♠';

  async function expectBlock(table, title, penalties) {
    const { drawCard } = classes.Deck.prototype;
    vi.spyOn(classes.Deck.prototype, 'drawCard').mockImplementation(function () {
      expect(this.isEmpty, 'a draw from an empty Deck is not specified').toBe(false);
      return drawCard.call(this);
    });
    await openWith(table);
    await playOn();
    expect(reportError).not.toHaveBeenCalled();
    expect(text('result-reason')).toContain('blocked');
    expect(text('result-title')).toBe(title);
    expect([text('human-penalty'), text('computer-penalty')].map(Number)).toEqual(penalties);
  }

  test('ends when the human has drawn every card in vain', () =>
    expectBlock({ human: OTHERS, computer: MATCHES, top: '2♥' }, 'The computer wins', [225, 161]));

  test('ends when the computer has, the reshuffled discards included', () => {
    // The human plays the 8♣ on the K♠, and holds all that goes on it.
    const human = '8♣ 8♦ 8♥ 8♠ A♣ 2♣ 3♣ 4♣ 5♣ 6♣ 7♣ 9♣ 10♣ J♣ Q♣ K♣';
    return expectBlock({ human, computer: OTHERS, top: 'K♠' }, 'You win!', [137, 231]);
  });

  test('is a tie on equal penalties', () => {
    const computer = `${MATCHES} K♣ Q♣ 9♣ 3♣`;
    return expectBlock({ human: OTHERS, computer, top: '2♥' }, 'A tie', [193, 193]);
  });
});

describe('wrong code', () => {
  test('has its own exception reported, and shown as text', async () => {
    const error = new Error('<img src=x>');
    vi.spyOn(classes.CrazyEights.prototype, 'computerTurn').mockThrow(error);
    await openWith(TABLE);
    await playOn();
    expect(reportError).toHaveBeenCalledExactlyOnceWith(error);
    expect([phase(), text('news')]).toEqual(['stopped', 'The game stopped. <img src=x>']);
  });

  function drawsForever() {
    for (;;) this.drawCard();
  }
  function leavesItInTheHand(index) {
    return this.getCard(index);
  }

  test.each([
    ['Hand', 'removeCard', () => [], 'Hand.removeCard gave an array, and should give a Card.'],
    [
      'Hand',
      'removeCard',
      leavesItInTheHand,
      'After Hand.removeCard had run, the 2 of hearts was on the table twice.',
    ],
    ['Hand', 'addCard', () => {}, 'After CrazyEights.constructor had run, a hand was empty.'],
    [
      'CrazyEights',
      'playCard',
      () => {},
      'playCard had run, currentPlayerIndex gave 0, and should give 1.',
    ],
    ['CrazyEights', 'computerTurn', () => {}, 'CrazyEights.computerTurn gave undefined'],
    [
      'CrazyEights',
      'computerTurn',
      drawsForever,
      'CrazyEights.computerTurn drew more than 52 cards',
    ],
    ['Card', 'matches', () => {}, 'Card.matches gave undefined'],
    ['Card', 'matches', () => false, 'Card.matches gave false for the 2 of hearts on the 5 of'],
    ['Player', 'score', () => NaN, 'Player.score gave NaN'],
  ])('in %s.%s stops the game with a reason', async (name, method, wrong, reason) => {
    // This Deck does not throw when empty, so nothing but the page can end a loop that draws.
    const { drawCard } = classes.Deck.prototype;
    vi.spyOn(classes.Deck.prototype, 'drawCard').mockImplementation(function () {
      return this.isEmpty ? undefined : drawCard.call(this);
    });
    vi.spyOn(classes[name].prototype, method).mockImplementation(wrong);
    await openWith(TABLE);
    await playOn();
    expect(text('news')).toContain(reason);
    expect(reportError).toHaveBeenCalledOnce();
  });

  test('cannot put markup on a card', async () => {
    classes.Card.SUITS = classes.Card.SUITS.map((suit) => `${suit}"><img src=x>`);
    await open();
    expect(text('news')).toContain('no card has that suit');
    expect(all('img')).toEqual([]);
  });
});
