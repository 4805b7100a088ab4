// Runs the page: turns clicks and keys into calls on the Game, and says what happened.
import { Game } from './game.js';
import * as squares from './squares.js';
import { byId, isOver, points, rackButtons } from './view.js';

let game: Game;

/** The index in the current player's hand of the tile that they have picked up. */
let chosen: number | undefined;

/** The square that the keyboard is on. It is kept here because display() replaces the cells. */
let cursor: squares.Square;

function say(news: string, prompt: string): void {
  byId('news').textContent = news;
  byId('prompt').textContent = prompt;
}

function whoseTurn(): string {
  return `${game.getCurrentPlayer().name}, choose a tile and then a square.`;
}

function newGame(): void {
  chosen = undefined;
  game = new Game();
  game.init();
  moveCursor({ row: Math.floor(game.board.rows / 2), col: Math.floor(game.board.cols / 2) });
  say('The tiles are dealt.', whoseTurn());
}

function moveCursor(square: squares.Square): HTMLElement {
  cursor = square;
  squares.makeTabStop(square);
  return squares.cellAt(square);
}

function chooseTile(event: MouseEvent): void {
  const buttons = rackButtons();
  const index = buttons.indexOf(event.target as HTMLButtonElement);
  if (index === -1) return;
  chosen = index === chosen ? undefined : index;
  buttons.forEach((button, at) => button.setAttribute('aria-pressed', String(at === chosen)));
  if (chosen === undefined) return say('The tile is back on the rack.', whoseTurn());
  const { name, hand } = game.getCurrentPlayer();
  say(`${name} picked up ${hand[chosen].letter}.`, 'Now choose an empty square.');
  // A click that came from the keyboard has no count of presses.
  if (event.detail === 0) squares.cellAt(cursor).focus();
}

function layTile(index: number | undefined): void {
  if (index === undefined) return say('No tile is chosen.', whoseTurn());
  const { row, col } = cursor;
  const player = game.getCurrentPlayer();
  const tile = player.hand[index];
  const taken = game.board.grid[row][col];
  if (!game.playTurn(index, row, col)) {
    if (!taken) throw new Error('playTile() should return true for a move to an empty square.');
    return say(`That square is taken: it holds ${taken.letter}.`, 'Choose an empty square.');
  }

  chosen = undefined;
  const cell = moveCursor(cursor);
  cell.dataset.justLaid = '';
  const move = `${player.name} laid ${tile.letter} on ${squares.nameOf(cursor)}`;
  say(`${move} for ${points(tile.points)}.`, isOver(game) ? 'The game is over.' : whoseTurn());
  (isOver(game) ? byId('result') : cell).focus();
}

function layLetter(letter: string): void {
  const { name, hand } = game.getCurrentPlayer();
  const index = hand.findIndex((tile) => tile.letter === letter);
  if (index !== -1) return layTile(index);
  say(`${name} has no ${letter}.`, `The rack holds ${hand.map((tile) => tile.letter).join(', ')}.`);
}

function clickBoard(event: MouseEvent): void {
  const square = squares.squareOf(event);
  if (!square) return;
  moveCursor(square);
  if (!isOver(game)) layTile(chosen);
}

function pressOnBoard(event: KeyboardEvent): void {
  const square = squares.squareOf(event);
  if (!square || event.altKey || event.ctrlKey || event.metaKey) return;
  cursor = square;
  const next = squares.squareAfterKey(event.key, square, game.board);
  if (next) moveCursor(next).focus();
  else if (isOver(game)) return;
  else if (event.key === 'Enter' || event.key === ' ') layTile(chosen);
  else if (/^[a-z]$/i.test(event.key)) layLetter(event.key.toUpperCase());
  else return;
  event.preventDefault();
}

/** Ends the game on an exception, and passes it on to the console and the checklist. */
function attempt(action: () => void): void {
  try {
    action();
  } catch (error) {
    reportError(error);
    document.body.dataset.phase = 'stopped';
    const reason = error instanceof Error ? error.message : String(error);
    say(`The game stopped. ${reason}`, 'Mend your code and save it, and the game will restart.');
  }
}

function unlessStopped<E extends Event>(handle: (event: E) => void): (event: E) => void {
  return (event) => {
    if (document.body.dataset.phase !== 'stopped') attempt(() => handle(event));
  };
}

byId('players').addEventListener('click', unlessStopped(chooseTile));
squares.boardElement.addEventListener('click', unlessStopped(clickBoard));
squares.boardElement.addEventListener('keydown', unlessStopped(pressOnBoard));
byId('new-game').addEventListener('click', () => attempt(newGame));
byId('play-again').addEventListener('click', () => {
  attempt(newGame);
  rackButtons()[0]?.focus();
});

attempt(newGame);
