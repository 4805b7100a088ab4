const times = (n, make) => [...Array(n)].map(make);

const element = (tag, children) => {
  const node = document.createElement(tag);
  node.append(...children);
  return node;
};

const cellView = (tile) => {
  const span = element('span', [tile?.letter ?? '_']);
  span.style.padding = '4px';
  return span;
};

export class Tile {
  constructor(letter, points) {
    this.letter = letter;
    this.points = points;
  }
}

export class Board {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.grid = times(rows, () => times(cols, () => null));
  }

  placeTile(row, col, tile) {
    const line = this.grid[row];
    const isFree = line[col] === null;
    if (isFree) line[col] = tile;
    return isFree;
  }

  display() {
    const views = this.grid.map((line) => {
      const cells = line.map(cellView);
      return element('div', cells);
    });
    document.querySelector('#board').replaceChildren(...views);
  }
}

export class Player {
  hand = [];
  score = 0;

  constructor(name) {
    this.name = name;
  }

  drawTiles(tileBag, count) {
    const n = Math.min(count, tileBag.length);
    const taken = times(n, () => tileBag.pop());
    this.hand = this.hand.concat(taken);
  }

  playTile(tileIndex, board, row, col) {
    const tile = this.hand.find((_, i) => i === tileIndex);
    const isPlaced = Boolean(tile) && board.placeTile(row, col, tile);
    if (!isPlaced) return false;
    this.hand = this.hand.filter((_, i) => i !== tileIndex);
    this.score += tile.points;
    return true;
  }
}
