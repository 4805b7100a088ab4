/** One lettered tile. */
export class Tile {
  /** The letter on the tile. */
  letter: string;

  /** What placing the tile earns. */
  points: number;

  /** Makes a tile with this letter and these points. */
  constructor(letter: string, points: number) {
    this.letter = letter;
    this.points = points;
  }
}

/**
 * A grid of cells, each empty or holding one tile. It need not be square.
 * @relation contains Tile
 */
export class Board {
  /** How many rows the board has. */
  rows: number;

  /** How many cells each row has. */
  cols: number;

  /** The cells, as `grid[row][col]`. An empty cell is `null`. */
  grid: (Tile | null)[][];

  /** Makes an empty board: its grid is `rows` separate arrays, each of `cols` nulls. */
  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.grid = Array.from({ length: rows }, () => new Array<Tile | null>(cols).fill(null));
  }

  /**
   * On an empty cell, stores the tile and returns true. On a taken cell, changes nothing and
   * returns false.
   */
  placeTile(row: number, col: number, tile: Tile): boolean {
    if (this.grid[row][col] !== null) {
      return false;
    }
    this.grid[row][col] = tile;
    return true;
  }

  /**
   * Replaces the content of the element whose id is `board` with a `div` for each row, and in it a
   * `span` for each cell. A span has a padding of `4px`, and holds the tile's letter, or `_` for an
   * empty cell. Write the letter as text, never as HTML.
   */
  display(): void {
    const boardElement = document.getElementById('board')!;
    boardElement.replaceChildren();
    for (const row of this.grid) {
      const rowElement = document.createElement('div');
      for (const tile of row) {
        const cellElement = document.createElement('span');
        cellElement.textContent = tile === null ? '_' : tile.letter;
        cellElement.style.padding = '4px';
        rowElement.append(cellElement);
      }
      boardElement.append(rowElement);
    }
  }
}

/**
 * Someone in the game: a name, a rack of tiles and a score.
 * @relation uses Tile
 */
export class Player {
  /** What the player is called. */
  name: string;

  /** The tiles on the player's rack. */
  hand: Tile[];

  /** The points earned so far. */
  score: number;

  /** Makes a player with this name, an empty hand and a score of 0. */
  constructor(name: string) {
    this.name = name;
    this.hand = [];
    this.score = 0;
  }

  /**
   * Does this `count` times: if `tileBag` is not empty, takes its last tile out and puts that tile
   * at the end of the hand.
   */
  drawTiles(tileBag: Tile[], count: number): void {
    for (let drawn = 0; drawn < count; drawn++) {
      const tile = tileBag.pop();
      if (tile !== undefined) {
        this.hand.push(tile);
      }
    }
  }

  /**
   * If the hand has a tile at `tileIndex` and the board takes it at `row` and `col`: adds the
   * tile's points to the score, removes the tile from the hand, and returns true. Otherwise
   * changes nothing and returns false.
   */
  playTile(tileIndex: number, board: Board, row: number, col: number): boolean {
    const tile = this.hand[tileIndex];
    if (tile === undefined || !board.placeTile(row, col, tile)) {
      return false;
    }
    this.score += tile.points;
    this.hand.splice(tileIndex, 1);
    return true;
  }
}
