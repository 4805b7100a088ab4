import { describe, expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { Board } from '../../solution/scrabble/scrabble.js';
import { boardWith, gridOf, tile } from './helpers.js';

describe('a new Board', () => {
  test(
    'Board.constructor stores rows and cols',
    worth(2, 'Each goes in the field of its own name. The number of rows comes first.'),
    () => {
      const [wide, tall] = [new Board(2, 3), new Board(15, 4)];
      expect(tall.rows, 'For new Board(15, 4), rows was').toBe(15);
      expect(tall.cols, 'For new Board(15, 4), cols was').toBe(4);
      expect(wide.rows, 'For new Board(2, 3), rows was').toBe(2);
      expect(wide.cols, 'For new Board(2, 3), cols was').toBe(3);
    },
  );

  test(
    'Board.grid has rows arrays of cols cells',
    worth(
      2,
      'The outer array has an element for each row, and each row has one for each column. A square board hides a swap.',
    ),
    () => {
      for (const [rows, cols] of [
        [2, 3],
        [4, 1],
        [15, 15],
      ]) {
        const { grid } = new Board(rows, cols);
        const seen = `For new Board(${rows}, ${cols}),`;
        expect(grid.length, `${seen} grid.length was`).toBe(rows);
        for (let row = 0; row < rows; row++) {
          expect(grid[row]?.length, `${seen} grid[${row}].length was`).toBe(cols);
        }
      }
    },
  );

  test(
    'Board.grid starts with null in every cell',
    worth(
      2,
      "An empty cell is null: not undefined, '' or '_'. new Array(n) has only holes, and map() skips holes.",
    ),
    () => {
      const { grid } = new Board(3, 3);
      for (const row of [0, 1, 2]) {
        for (const col of [0, 1, 2]) {
          expect(grid[row]?.[col], `For new Board(3, 3), grid[${row}][${col}] was`).toBe(null);
        }
      }
    },
  );

  test(
    'Board.grid has a separate array for each row',
    worth(
      3,
      'fill() puts one and the same value in every place, and so does pushing an array that was made before the loop.',
    ),
    () => {
      for (const row of [0, 1]) {
        const { grid } = new Board(3, 3);
        const placed = tile('Q');
        grid[row][0] = placed;
        const seen = `On a new board, after grid[${row}][0] = Q, grid[${row + 1}][0] was Q too.`;
        expect(grid[row + 1][0] === placed, seen).toBe(false);
      }
    },
  );

  test(
    'Board.grid is not shared between boards',
    worth(1, 'An array that is static, or declared outside the class, is shared by every board.'),
    () => {
      const [first, second] = [new Board(2, 2), new Board(2, 2)];
      const placed = tile('Q');
      first.grid[1][1] = placed;
      const seen = "After putting Q in another board's grid[1][1], this board's was Q too.";
      expect(second.grid[1][1] === placed, seen).toBe(false);
    },
  );
});

describe('Board.placeTile', () => {
  test(
    'Board.placeTile stores the tile in an empty cell',
    worth(
      3,
      'The cell is grid[row][col], with the row first. It holds the Tile that was passed, not its letter or a copy.',
    ),
    () => {
      for (const [row, col, after] of [
        [0, 1, '_Q_ / ___'],
        [0, 0, 'Q__ / ___'],
        [1, 2, '___ / __Q'],
      ]) {
        const [board, placed] = [boardWith('___ / ___'), tile('Q')];
        board.placeTile(row, col, placed);
        const seen = `On an empty 2 by 3 board, after placeTile(${row}, ${col}, Q),`;
        expect(board.grid, `${seen} grid was`).toEqual(gridOf(after));
        expect(board.grid[row][col], `${seen} the cell held`).toBe(placed);
      }
      const board = boardWith('A_ / _E / __');
      board.placeTile(2, 1, tile('Q'));
      const seen = 'On a 3 by 2 board with an A and an E, after placeTile(2, 1, Q), grid was';
      expect(board.grid, seen).toEqual(gridOf('A_ / _E / _Q'));
    },
  );

  test(
    'Board.placeTile returns true for an empty cell',
    worth(
      2,
      'An empty cell is null. Return true on that path: a method that ends without a return gives undefined.',
    ),
    () => {
      for (const [row, col] of [
        [0, 0],
        [1, 1],
      ]) {
        const seen = `With that cell empty, placeTile(${row}, ${col}, Q) returned`;
        expect(boardWith('_A / E_').placeTile(row, col, tile('Q')), seen).toBe(true);
      }
    },
  );

  test(
    'Board.placeTile returns false for a taken cell',
    worth(2, 'Look at the cell before storing anything, and return a boolean on this path too.'),
    () => {
      for (const [row, col] of [
        [0, 1],
        [0, 0],
      ]) {
        const seen = `With a tile already there, placeTile(${row}, ${col}, Q) returned`;
        expect(boardWith('AE / __').placeTile(row, col, tile('Q')), seen).toBe(false);
      }
    },
  );

  test(
    'Board.placeTile changes nothing when the cell is taken',
    worth(
      2,
      'Store the tile only once you know that the cell is empty. A single = in a condition stores too.',
    ),
    () => {
      const board = boardWith('A_ / __');
      board.placeTile(0, 0, tile('Q'));
      const seen = 'With only an A at row 0, column 0, after placeTile(0, 0, Q), grid was';
      expect(board.grid, seen).toEqual(gridOf('A_ / __'));
      // Doing nothing at all is not refusing.
      const didAnything = board.placeTile(1, 1, tile('Q')) || board.grid[1][1];
      expect(didAnything, 'placeTile() did nothing on an empty cell either.').toBeTruthy();
    },
  );
});
