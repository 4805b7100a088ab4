'use strict';

// Looked up once, while the module loads.
const boardDiv = document.getElementById('board');

class Tile {
  constructor(letter, points) {
    this.letter = letter;
    this.points = points;
  }
}

class Board {
  constructor(rows, cols) {
    this.rows = rows;
    this.cols = cols;
    this.grid = [];
    for (let i = 0; i < rows; i++) {
      this.grid[i] = [];
      for (let j = 0; j < cols; j++) {
        this.grid[i][j] = null;
      }
    }
  }

  placeTile(row, col, tile) {
    if (this.grid[row][col] == null) {
      this.grid[row][col] = tile;
      return true;
    } else {
      console.log('That cell is taken.');
      return false;
    }
  }

  display() {
    while (boardDiv.firstChild) {
      boardDiv.removeChild(boardDiv.firstChild);
    }
    this.grid.forEach(function (row) {
      const rowDiv = document.createElement('div');
      row.forEach(function (tile) {
        const span = document.createElement('span');
        span.appendChild(document.createTextNode(tile ? tile.letter : '_'));
        span.setAttribute('style', 'padding: 4px;');
        rowDiv.appendChild(span);
      });
      boardDiv.appendChild(rowDiv);
    });
  }
}

class Player {
  constructor(name) {
    this.name = name;
    this.hand = [];
    this.score = 0;
  }

  drawTiles(tileBag, count) {
    for (let i = 0; i < count; i++) {
      if (tileBag.length > 0) {
        this.hand.push(tileBag.pop());
      }
    }
  }

  playTile(tileIndex, board, row, col) {
    const tile = this.hand[tileIndex];
    if (tile && board.placeTile(row, col, tile)) {
      this.score = this.score + tile.points;
      this.hand.splice(tileIndex, 1);
      return true;
    }
    return false;
  }
}

export { Board, Player, Tile };
