export class Tile {
  letter: string;
  points: number;

  constructor(letter: string, points: number) {
    this.letter = letter;
    this.points = points;
  }

  toString(): string {
    return this.letter;
  }
}

export class Board {
  static readonly EMPTY = '_';
  readonly rows: number;
  readonly cols: number;
  readonly grid: Array<Array<Tile | null>>;

  constructor(rows: number, cols: number) {
    this.rows = rows;
    this.cols = cols;
    this.grid = Array.from({ length: rows }, () => Array.from({ length: cols }, () => null));
  }

  isFree(row: number, col: number): boolean {
    const isOnBoard = row >= 0 && row < this.rows && col >= 0 && col < this.cols;
    return isOnBoard && this.grid[row][col] === null;
  }

  placeTile(row: number, col: number, tile: Tile): boolean {
    if (!(tile instanceof Tile)) throw new TypeError('Only a tile can be placed.');
    if (!this.isFree(row, col)) return false;
    this.grid[row][col] = tile;
    return true;
  }

  display(): void {
    const fragment = document.createDocumentFragment();
    this.grid.forEach((tiles, row) => {
      const line = document.createElement('div');
      line.className = 'row';
      line.append(...tiles.map((tile, col) => this.#cellFor(tile, row, col)));
      fragment.append(line);
    });
    document.getElementById('board')?.replaceChildren(fragment);
  }

  #cellFor(tile: Tile | null, row: number, col: number): HTMLSpanElement {
    const cell = document.createElement('span');
    cell.textContent = `${tile ?? Board.EMPTY}`;
    cell.classList.toggle('taken', tile !== null);
    Object.assign(cell.dataset, { row, col });
    Object.assign(cell.style, { padding: '4px', fontFamily: 'monospace' });
    cell.addEventListener('click', () => console.log(row, col));
    return cell;
  }
}

export class Player {
  name: string;
  hand: Tile[] = [];
  score: number = 0;

  constructor(name: string) {
    this.name = name;
  }

  drawTiles(tileBag: Tile[], count: number): void {
    if (count <= 0 || tileBag.length === 0) return;
    this.hand.push(tileBag.pop() as Tile);
    this.drawTiles(tileBag, count - 1);
  }

  playTile(tileIndex: number, board: Board, row: number, col: number): boolean {
    const tile: Tile | undefined = this.hand[tileIndex];
    if (!tile || !board.isFree(row, col)) return false;
    this.hand.splice(this.hand.indexOf(tile), 1);
    this.score += tile.points;
    return board.placeTile(row, col, tile);
  }
}
