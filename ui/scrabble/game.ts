import { Board, Player, Tile } from './scrabble.js';
import { showGame } from './view.js';

const BOARD_SIZE = 15;
const RACK_SIZE = 7;

/** The English set without its two blanks: for each value, how many there are of each letter. */
const LETTERS: { points: number; counts: Record<string, number> }[] = [
  { points: 1, counts: { A: 9, E: 12, I: 9, L: 4, N: 6, O: 8, R: 6, S: 4, T: 6, U: 4 } },
  { points: 2, counts: { D: 4, G: 3 } },
  { points: 3, counts: { B: 2, C: 2, M: 2, P: 2 } },
  { points: 4, counts: { F: 2, H: 2, V: 2, W: 2, Y: 2 } },
  { points: 5, counts: { K: 1 } },
  { points: 8, counts: { J: 1, X: 1 } },
  { points: 10, counts: { Q: 1, Z: 1 } },
];

/**
 * One game for two players, who take turns to place one tile. Words are not checked: a tile earns
 * its own points.
 * @relation manages Player
 * @relation has Board
 * @relation creates Tile
 */
export class Game {
  /** The tiles not yet drawn. The last is drawn next. */
  tileBag: Tile[];

  /** The 15 by 15 board. */
  board: Board;

  /** The two players. */
  players: Player[];

  /** Whose turn it is, as an index into `players`. */
  currentPlayerIndex: number;

  /** Makes a shuffled bag, an empty board and two players. The first player starts. */
  constructor() {
    this.tileBag = Game.shuffle(this.createTileBag());
    this.board = new Board(BOARD_SIZE, BOARD_SIZE);
    this.players = [new Player('Player 1'), new Player('Player 2')];
    this.currentPlayerIndex = 0;
  }

  /** Makes all 98 tiles, not shuffled. */
  createTileBag(): Tile[] {
    return LETTERS.flatMap(({ points, counts }) =>
      Object.entries(counts).flatMap(([letter, count]) =>
        Array.from({ length: count }, () => new Tile(letter, points)),
      ),
    );
  }

  /** Returns a copy of `array` in a random order. */
  static shuffle<T>(array: T[]): T[] {
    // Each item is picked at random from those that are left, so every order is equally likely.
    const left = [...array];
    return array.flatMap(() => left.splice(Math.floor(Math.random() * left.length), 1));
  }

  /** Fills both racks and shows the game. */
  init(): void {
    for (const player of this.players) {
      player.drawTiles(this.tileBag, RACK_SIZE);
    }
    this.updateUI();
  }

  /** The player whose turn it is. */
  getCurrentPlayer(): Player {
    return this.players[this.currentPlayerIndex];
  }

  /**
   * Has the current player place a tile, draw another and pass the turn, and returns true. If the
   * move is refused, changes nothing and returns false.
   */
  playTurn(tileIndex: number, row: number, col: number): boolean {
    const player = this.getCurrentPlayer();
    if (!player.playTile(tileIndex, this.board, row, col)) {
      return false;
    }
    player.drawTiles(this.tileBag, 1);
    this.nextTurn();
    this.updateUI();
    return true;
  }

  /** Passes the turn to the other player. */
  nextTurn(): void {
    this.currentPlayerIndex = (this.currentPlayerIndex + 1) % this.players.length;
  }

  /** Brings the page up to date. The board is drawn by its own `display()`. */
  updateUI(): void {
    this.board.display();
    showGame(this);
  }
}
