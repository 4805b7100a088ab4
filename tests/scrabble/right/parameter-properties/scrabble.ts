export class Tile {
  constructor(
    public readonly letter: string,
    public readonly points: number,
  ) {}
}

type Cell = Tile | null;

export class Board {
  public grid: Cell[][] = [];

  constructor(
    public rows: number,
    public cols: number,
  ) {
    for (let row = 0; row < rows; row++) {
      this.grid.push(Array(cols).fill(null));
    }
  }

  placeTile(row: number, col: number, tile: Tile): boolean {
    const isFree = this.grid[row][col] === null;
    if (isFree) this.grid[row][col] = tile;
    return isFree;
  }

  display(): void {
    const element = document.querySelector('#board');
    if (!(element instanceof HTMLElement)) throw new Error('The page has no board.');
    element.innerHTML = '';
    for (let row = 0; row < this.rows; row++) {
      const line = element.appendChild(document.createElement('div'));
      for (let col = 0; col < this.cols; col++) {
        const cell = line.appendChild(document.createElement('span'));
        cell.innerText = this.grid[row][col]?.letter ?? '_';
        cell.style.setProperty('padding', '4px');
      }
    }
  }
}

export class Player {
  public hand: Tile[] = [];
  public score = 0;

  constructor(public name: string) {}

  drawTiles(tileBag: Tile[], count: number): void {
    while (count-- > 0 && tileBag.length > 0) this.hand.push(tileBag.pop()!);
  }

  playTile(tileIndex: number, board: Board, row: number, col: number): boolean {
    if (tileIndex < 0 || tileIndex >= this.hand.length) return false;
    if (!board.placeTile(row, col, this.hand[tileIndex])) return false;
    const [played] = this.hand.splice(tileIndex, 1);
    this.score += played.points;
    return true;
  }
}
