// A few checks to start you off. Run them with `npm test`; try display() with `npm start`.
import { describe, expect, test } from 'vitest';
import { Board, Player, Tile } from './scrabble.js';

describe('Tile', () => {
  test('has its letter and its points', () => {
    const tile = new Tile('V', 4);
    expect(tile.letter).toBe('V');
    expect(tile.points).toBe(4);
  });
});

describe('Board', () => {
  test('starts with every cell empty', () => {
    expect(new Board(1, 3).grid).toEqual([[null, null, null]]);
  });

  test('takes one tile on a cell, and refuses a second', () => {
    const board = new Board(1, 3);
    expect(board.placeTile(0, 2, new Tile('V', 4))).toBe(true);
    expect(board.placeTile(0, 2, new Tile('M', 3))).toBe(false);
    expect(board.grid[0][2]?.letter).toBe('V');
  });
});

describe('Player', () => {
  test('draws from the end of the bag', () => {
    const player = new Player('You');
    const bag = [new Tile('V', 4), new Tile('M', 3)];
    player.drawTiles(bag, 1);
    expect(player.hand.map((tile) => tile.letter)).toEqual(['M']);
    expect(bag).toHaveLength(1);
  });

  test('earns the points of a tile that is played', () => {
    const player = new Player('You');
    player.hand.push(new Tile('V', 4));
    expect(player.playTile(0, new Board(1, 3), 0, 1)).toBe(true);
    expect(player.score).toBe(4);
    expect(player.hand).toHaveLength(0);
  });
});
