// The public checks: one simple case for each member, in the handout's order. The workbench
// and `npm test` run them. The grader's hidden checks try much more.
import { expect, test } from 'vitest';
import { usePage, worth } from '../../grader/suite/kit.js';
import { Board, Player, Tile } from './scrabble.js';

const page = usePage('<div id="board"></div>');

const hint = (text: string) => worth(1, text);
const setTheField = hint('Set the field in the constructor: this.field = value.');

test('Tile.constructor makes a tile', hint('Store both parameters.'), () => {
  expect(new Tile('V', 4)).toBeInstanceOf(Tile);
});

test('Tile.letter is the first argument', setTheField, () => {
  expect(new Tile('V', 4).letter).toBe('V');
});

test('Tile.points is the second argument', setTheField, () => {
  expect(new Tile('V', 4).points).toBe(4);
});

test('Board.constructor makes a board', hint('Store the size, and build the grid.'), () => {
  expect(new Board(1, 3)).toBeInstanceOf(Board);
});

test('Board.rows is the first argument', setTheField, () => {
  expect(new Board(1, 3).rows).toBe(1);
});

test('Board.cols is the second argument', setTheField, () => {
  expect(new Board(1, 3).cols).toBe(3);
});

test('Board.grid of one row', hint('Make an array for each row, filled with null.'), () => {
  expect(new Board(1, 3).grid).toEqual([[null, null, null]]);
});

test('Board.placeTile twice on one cell', hint('Look at the cell before you store.'), () => {
  const board = new Board(1, 3);
  expect(board.placeTile(0, 2, new Tile('V', 4))).toBe(true);
  expect(board.placeTile(0, 2, new Tile('M', 3)), 'On a taken cell, placeTile returned').toBe(
    false,
  );
  expect(board.grid[0][2]?.letter, 'After V and then M, the letter in the cell was').toBe('V');
});

test('Board.display of one row', hint('Append each span to its div, and that to #board.'), () => {
  const board = new Board(1, 3);
  board.placeTile(0, 2, new Tile('V', 4));
  board.display();
  const spans = [...page.document.querySelectorAll('#board > div > span')];
  const texts = spans.map((span) => span.textContent?.trim());
  expect(texts, 'The texts of #board > div > span were').toEqual(['_', '_', 'V']);
});

test('Player.constructor makes a player', hint('Give all three fields a value.'), () => {
  expect(new Player('You')).toBeInstanceOf(Player);
});

test('Player.name is the argument', setTheField, () => {
  expect(new Player('You').name).toBe('You');
});

test('Player.hand of a new player', setTheField, () => {
  expect(new Player('You').hand).toEqual([]);
});

test('Player.score of a new player', setTheField, () => {
  expect(new Player('You').score).toBe(0);
});

test('Player.drawTiles with a count of 1', hint('Move the last tile out of the bag.'), () => {
  const player = new Player('You');
  const bag = [new Tile('V', 4), new Tile('M', 3)];
  player.drawTiles(bag, 1);
  expect(
    player.hand.map((tile) => tile?.letter),
    'From a bag of V and M, the hand got',
  ).toEqual(['M']);
  expect(bag.length, 'After 1 of 2 tiles was drawn, the length of the bag was').toBe(1);
});

test('Player.playTile on an empty cell', hint('It changes the board, score and hand.'), () => {
  const player = new Player('You');
  player.hand.push(new Tile('V', 4));
  expect(player.playTile(0, new Board(1, 3), 0, 1)).toBe(true);
  expect(player.score, 'After a tile of 4 points, score was').toBe(4);
  expect(player.hand.length, 'The tile was still in the hand.').toBe(0);
});
