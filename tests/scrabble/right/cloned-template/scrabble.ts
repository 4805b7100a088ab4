const template = document.createElement('template');
template.innerHTML = '<span style="padding:4px">_</span>';

export class Player {
  name: string;
  hand: Tile[];
  score: number;

  constructor(name: string) {
    [this.name, this.hand, this.score] = [name, [], 0];
  }

  drawTiles(tileBag: Tile[], count: number) {
    const available = Math.min(count, tileBag.length);
    for (let i = 1; i <= available; i++) {
      this.hand[this.hand.length] = tileBag[tileBag.length - 1];
      tileBag.length--;
    }
  }

  playTile(tileIndex: number, board: Board, row: number, col: number) {
    const tile = this.hand[tileIndex];
    const wasLaid = tile !== undefined && board.placeTile(row, col, tile);
    if (wasLaid) {
      this.score += tile.points;
      this.hand = this.hand.toSpliced(tileIndex, 1);
    }
    return wasLaid;
  }
}

export class Board {
  rows: number;
  cols: number;
  grid: (Tile | null)[][];

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.grid = new Array(rows).fill(null).map(() => new Array(cols).fill(null));
  }

  placeTile(row: number, col: number, tile: Tile) {
    if (this.grid[row][col] instanceof Tile) return false;
    this.grid[row].splice(col, 1, tile);
    return true;
  }

  display() {
    const element = document.getElementById('board') as HTMLDivElement;
    element.textContent = '';
    for (const [row, tiles] of this.grid.entries()) {
      element.insertAdjacentHTML('beforeend', '<div></div>');
      for (const [col, tile] of tiles.entries()) {
        element.children[row].append(template.content.cloneNode(true));
        if (tile) element.children[row].children[col].textContent = tile.letter;
      }
    }
  }
}

export class Tile {
  letter = '';
  points = 0;

  constructor(letter: string, points: number) {
    this.letter = letter;
    this.points = points;
  }
}
