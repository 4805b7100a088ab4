export class Tile {
  public letter: string;
  public points: number;

  public constructor(l: string, p: number) {
    this.letter = l;
    this.points = p;
  }
}

export class Board {
  public rows: number;
  public cols: number;
  public grid: (Tile | null)[][];

  public constructor(numRows: number, numCols: number) {
    this.rows = numRows;
    this.cols = numCols;
    this.grid = [];
    for (let r = 0; r < numRows; r++) {
      this.grid[r] = [];
      for (let c = 0; c < numCols; c++) {
        this.grid[r][c] = null;
      }
    }
  }

  private isOccupied(r: number, c: number): boolean {
    return this.grid[r][c] != null;
  }

  public placeTile(row: number, col: number, tile: Tile): boolean {
    let success = false;
    if (!this.isOccupied(row, col)) {
      this.grid[row][col] = tile;
      success = true;
    }
    return success;
  }

  private getCellText(r: number, c: number): string {
    const t = this.grid[r][c];
    if (t == null) {
      return '_';
    }
    return t.letter;
  }

  public display(): void {
    const container = document.getElementById('board') as HTMLElement;
    while (container.firstChild != null) {
      container.removeChild(container.firstChild);
    }
    for (let i = 0; i < this.rows; i++) {
      const rowDiv = document.createElement('div');
      for (let j = 0; j < this.cols; j++) {
        const cell = document.createElement('span');
        cell.appendChild(document.createTextNode(this.getCellText(i, j)));
        cell.setAttribute('style', 'padding: 4px');
        rowDiv.appendChild(cell);
      }
      container.appendChild(rowDiv);
    }
  }
}

export class Player {
  public name: string;
  public hand: Tile[];
  public score: number;

  public constructor(playerName: string) {
    this.name = playerName;
    this.hand = new Array<Tile>();
    this.score = 0;
  }

  public drawTiles(tileBag: Tile[], count: number): void {
    let remaining = count;
    while (remaining > 0 && tileBag.length > 0) {
      const next = tileBag.pop() as Tile;
      this.hand[this.hand.length] = next;
      remaining--;
    }
  }

  private removeAt(index: number): void {
    for (let i = index; i < this.hand.length - 1; i++) {
      this.hand[i] = this.hand[i + 1];
    }
    this.hand.pop();
  }

  public playTile(tileIndex: number, board: Board, row: number, col: number): boolean {
    if (tileIndex < 0 || tileIndex >= this.hand.length) {
      return false;
    }
    const chosen = this.hand[tileIndex];
    const ok = board.placeTile(row, col, chosen);
    if (ok == true) {
      this.score = this.score + chosen.points;
      this.removeAt(tileIndex);
    }
    return ok;
  }
}
