/** One lettered tile. */
export class Tile {
  /** The letter on the tile. */
  letter;

  /** What placing the tile earns. */
  points;

  /** Makes a tile with this letter and these points. */
  constructor(letter, points) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Tile.constructor');
  }
}

/** A grid of cells, each empty or holding one tile. It need not be square. */
export class Board {
  /** How many rows the board has. */
  rows;

  /** How many cells each row has. */
  cols;

  /** The cells, as `grid[row][col]`. An empty cell is `null`. */
  grid;

  /** Makes an empty board: its grid is `rows` separate arrays, each of `cols` nulls. */
  constructor(rows, cols) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Board.constructor');
  }

  /**
   * On an empty cell, stores the tile and returns true. On a taken cell, changes nothing and
   * returns false.
   */
  placeTile(row, col, tile) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Board.placeTile');
  }

  /**
   * Replaces the content of the element whose id is `board` with a `div` for each row, and in it a
   * `span` for each cell. A span has a padding of `4px`, and holds the tile's letter, or `_` for an
   * empty cell. Write the letter as text, never as HTML.
   */
  display() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Board.display');
  }
}

/** Someone in the game: a name, a rack of tiles and a score. */
export class Player {
  /** What the player is called. */
  name;

  /** The tiles on the player's rack. */
  hand;

  /** The points earned so far. */
  score;

  /** Makes a player with this name, an empty hand and a score of 0. */
  constructor(name) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.constructor');
  }

  /**
   * Does this `count` times: if `tileBag` is not empty, takes its last tile out and puts that tile
   * at the end of the hand.
   */
  drawTiles(tileBag, count) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.drawTiles');
  }

  /**
   * If the hand has a tile at `tileIndex` and the board takes it at `row` and `col`: adds the
   * tile's points to the score, removes the tile from the hand, and returns true. Otherwise
   * changes nothing and returns false.
   */
  playTile(tileIndex, board, row, col) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.playTile');
  }
}
