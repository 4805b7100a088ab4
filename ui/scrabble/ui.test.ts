// @vitest-environment jsdom
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import page from './scrabble.html?raw';

const texts = (selector) => [...document.querySelectorAll(selector)].map((one) => one.textContent);
const news = () => texts('#news')[0];
const square = (index) => document.querySelectorAll('#board span')[index];
const rackTile = (index) => document.querySelectorAll('.rack button:enabled')[index];
const press = (key) =>
  document.activeElement.dispatchEvent(new KeyboardEvent('keydown', { key, bubbles: true }));

let Game, Board, Player, Tile;

beforeEach(async () => {
  vi.resetModules();
  vi.stubGlobal('reportError', vi.fn());
  document.documentElement.innerHTML = page;
  ({ Board, Player, Tile } = await import('./scrabble.js'));
  ({ Game } = await import('./game.js'));
});
afterEach(() => vi.restoreAllMocks());

/** Starts a game whose tiles are drawn in this order. A is worth 1, B 2, and so on. */
async function openWith(letters) {
  const bag = [...letters].map((letter) => new Tile(letter, parseInt(letter, 36) - 9));
  vi.spyOn(Game, 'shuffle').mockImplementation(() => bag.toReversed());
  await import('./ui.js');
}

function place(tile, at) {
  rackTile(tile).click();
  square(at).click();
}

describe('Game', () => {
  test('has the 98 English tiles, worth 187 in all', () => {
    const { tileBag } = new Game();
    expect(tileBag).toHaveLength(98);
    expect(new Set(tileBag.map(({ letter }) => letter)).size).toBe(26);
    expect(tileBag.reduce((sum, { points }) => sum + points, 0)).toBe(187);
  });

  test('shuffles into each order by one sequence of picks', () => {
    const random = vi.spyOn(Math, 'random');
    const orders = [0.1, 0.5, 0.9].flatMap((first) =>
      [0.1, 0.9].map((second) => {
        random.mockReturnValueOnce(first).mockReturnValueOnce(second);
        return Game.shuffle([1, 2, 3]).join('');
      }),
    );
    expect(orders).toEqual(['123', '132', '213', '231', '312', '321']);
  });
});

describe('the page', () => {
  test('scores a tile, refills the rack and passes the turn', async () => {
    await openWith('ABCDEFGHIJKLMNOP');
    place(2, 17);
    expect(news()).toBe('Player 1 placed C on row 2, column 3 for 3 points.');
    expect(square(17).getAttribute('aria-label')).toBe('C, row 2, column 3');
    expect(texts('.rack')).toEqual(['ABDEFGO', 'HIJKLMN']);
    expect(texts('.score, #tiles-left')).toEqual(['3 points', '0 points', '1']);
    expect(texts('[aria-current="true"] .name')).toEqual(['Player 2']);
  });

  test('gives the reason for a refused move, and keeps the turn and the chosen tile', async () => {
    await openWith('ABCDEFGHIJKLMN');
    place(0, 0);
    square(1).click();
    expect(news()).toBe('No tile is chosen.');
    press('z');
    expect(news()).toBe('Player 2 has no Z.');
    place(0, 0);
    expect(news()).toBe('That square is taken: it holds A.');
    square(1).click();
    expect(news()).toBe('Player 2 placed H on row 1, column 2 for 8 points.');
  });

  test("says why a drag, or a click on the waiting player's rack, does nothing", async () => {
    await openWith('ABCDEFGHIJKLMN');
    const leave = (buttons) =>
      rackTile(0).dispatchEvent(new MouseEvent('pointerout', { buttons, bubbles: true }));
    leave(0);
    expect(news()).toBe('The tiles are dealt.');
    leave(1);
    expect(news()).toBe('Tiles cannot be dragged. Click or tap them.');
    document.querySelector('#player-1 .rack').click();
    expect(news()).toBe("It is not Player 2's turn.");
  });

  test('puts a tile back on a second click', async () => {
    await openWith('ABCDEFGHIJKLMN');
    rackTile(0).click();
    place(0, 0);
    expect([news(), square(0).textContent]).toEqual(['No tile is chosen.', '_']);
  });

  test('keeps the keyboard on the board, and on its square after a move', async () => {
    await openWith('ABCDEFGHIJKLMN');
    square(112).focus();
    for (const key of ['End', 'ArrowRight', 'PageUp', 'ArrowUp', 'ArrowDown', 'b']) press(key);
    expect(document.activeElement.getAttribute('aria-label')).toBe('B, row 2, column 15');
    expect(texts('#board [tabindex="0"]')).toEqual(['B']);
  });

  test.each([
    ['AAAAAAABBBBBBB', 'Player 2 wins!', '14 points to 7'],
    ['AAAAAAAAAAAAAA', 'A tie', '7 points to 7'],
  ])('ends when the tiles %s are used up, and starts again', async (letters, title, score) => {
    await openWith(letters);
    for (let at = 0; at < 14; at++) place(0, at);
    expect(texts('#result:not([hidden]) :is(h2, p)')).toEqual([title, score]);
    document.getElementById('play-again').click();
    expect(texts('#result:not([hidden]), #board [data-tile-points]')).toEqual([]);
    expect(document.activeElement).toBe(rackTile(0));
  });
});

describe('wrong code', () => {
  test('has its own exception reported once, and shown as text', async () => {
    const error = new Error('<img src=x>');
    vi.spyOn(Board.prototype, 'placeTile').mockThrow(error);
    await openWith('ABCDEFGHIJKLMN');
    place(0, 0);
    square(1).click();
    expect(reportError).toHaveBeenCalledExactlyOnceWith(error);
    expect(news()).toBe('The game stopped. <img src=x>');
  });

  test.each([
    ['display', '#board held 0 divs'],
    [
      'drawTiles',
      'After Player.drawTiles had run, Player 1 had no tiles, though the bag had some.',
    ],
    ['playTile', 'Player.playTile did not give true for a move to an empty square.'],
  ])('whose %s does nothing stops the game with a reason', async (method, reason) => {
    vi.spyOn((method === 'display' ? Board : Player).prototype, method).mockReturnValue(undefined);
    await openWith('ABCDEFGHIJKLMN');
    if (method === 'playTile') place(0, 0);
    expect(news()).toContain(reason);
    expect(reportError).toHaveBeenCalledOnce();
  });
});
