const escape = (text) => text.replace(/[&<>]/g, (each) => `&#${each.charCodeAt(0)};`);

export class Tile {
  letter;
  points;

  constructor(letter, points) {
    Object.assign(this, { letter, points });
    Object.freeze(this);
  }
}

export class Board {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.grid = [...Array(rows)].map(() => Array(cols).fill(null));
  }

  placeTile = (row, col, tile) => {
    if (this.grid[row][col]) return false;
    this.grid[row] = this.grid[row].with(col, tile);
    return true;
  };

  display = () => {
    const cell = (tile) => `
      <span class="${tile ? 'tile' : 'empty'}" style="padding: 4px 4px">
        ${escape(tile?.letter ?? '_')}
      </span>`;
    const element = window.document.getElementById('board');
    element.innerHTML = '';
    for (const row of this.grid) element.innerHTML += `<div>${row.map(cell).join('')}</div>\n`;
  };
}

export class Player {
  hand = [];
  score = 0;

  constructor(name) {
    this.name = name;
  }

  drawTiles = (tileBag, count) => {
    this.hand = [...this.hand, ...tileBag.splice(Math.max(0, tileBag.length - count)).reverse()];
  };

  playTile = (tileIndex, board, row, col) => {
    if (!(tileIndex in this.hand) || board.grid[row][col] !== null) return false;
    board.placeTile(row, col, this.hand[tileIndex]);
    this.score += this.hand[tileIndex].points;
    this.hand = this.hand.filter((_, index) => index !== tileIndex);
    return true;
  };
}
