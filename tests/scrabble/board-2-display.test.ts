import { describe, expect, test } from 'vitest';
import { usePage } from '../../grader/dom/page.js';
import { show, worth } from '../../grader/suite/kit.js';
import { Tile } from '../../solution/scrabble/scrabble.js';
import { PAGE, boardWith, tile } from './helpers.js';

const page = usePage(PAGE);
const SIDES = { top: 'block', right: 'inline', bottom: 'block', left: 'inline' };

function boardElement() {
  const element = page.document.getElementById('board');
  expect(!element, 'After display(), no element had the id board.').toBe(false);
  return element;
}

/** Space around a letter does not show. */
const textOf = (node) =>
  node.nodeType === node.TEXT_NODE ? node.data.trim() : [...node.childNodes].map(textOf).join('');

// Loose about tags and nesting, so that a wrong structure costs only its own check.
const letters = () => textOf(boardElement());
const cells = () => boardElement().querySelectorAll(':scope > * > *, :scope > span');

/** The tags of an element's children, and any text that is loose among them. */
function contentOf(element) {
  const parts = [...element.childNodes].flatMap((node) => {
    if (node.localName) return `<${node.localName}>`;
    return node.nodeType === node.TEXT_NODE && node.data.trim() ? 'text' : [];
  });
  return parts.join(' ');
}

describe('Board.display', () => {
  test(
    'Board.display makes a div for each row, and in it a span for each cell',
    worth(
      4,
      'Rows are the outer loop and columns the inner. A new element is on the page only once it is appended to one that is.',
    ),
    () => {
      boardWith('_A_ / ___').display();
      const seen = 'On a 2 by 3 board, after display(),';
      expect(contentOf(boardElement()), `${seen} #board held`).toBe('<div> <div>');
      for (const [index, row] of [...boardElement().children].entries()) {
        expect(contentOf(row), `${seen} row ${index} held`).toBe('<span> <span> <span>');
      }
    },
  );

  test(
    'Board.display shows _ for an empty cell',
    worth(2, 'An empty cell is null, and null has no letter. Show one underscore for it.'),
    () => {
      boardWith('__ / __').display();
      expect(letters(), 'On an empty 2 by 2 board, the text in #board was').toBe('____');
    },
  );

  test(
    "Board.display shows each tile's letter in its place",
    worth(
      3,
      'A cell holds a Tile, and only its letter is shown. grid[row][col] has the row first.',
    ),
    () => {
      for (const picture of ['QAE / DCH', 'XK / AD / EQ']) {
        boardElement().replaceChildren();
        const board = boardWith(picture);
        board.display();
        const seen = `With the grid ${show(board.grid)}, the text in #board was`;
        expect(letters(), seen).toBe(picture.replaceAll(' / ', ''));
      }
    },
  );

  test(
    'Board.display gives each cell a padding of 4px',
    worth(2, 'It goes in the style of every span, empty or not. A length needs its unit.'),
    () => {
      boardWith('A_ / _Q').display();
      const found = cells();
      expect(found.length, 'After display(), #board held no cell.').not.toBe(0);
      for (const { style, outerHTML } of found) {
        const isPadded = Object.entries(SIDES).every(([side, axis]) => {
          const [own, logical] = [side, axis].map((each) =>
            style?.getPropertyValue(`padding-${each}`),
          );
          return (own || logical) === '4px';
        });
        const seen = `After display(), the cell ${show(outerHTML)} had no padding of 4px on all sides.`;
        expect(isPadded, seen).toBe(true);
      }
    },
  );

  test(
    'Board.display replaces what was there',
    worth(
      3,
      'Appending keeps the old content, so empty the element first. A loop over children skips some if it removes them as it goes.',
    ),
    () => {
      const board = boardWith('A_ / __ / _Q');
      board.display();
      const count = () => boardElement().querySelectorAll('*').length;
      const once = count();
      expect(once, 'After display(), #board held no element.').not.toBe(0);
      board.display();
      const seen = `One display() put ${once} elements in #board, but after a second there were ${count()}.`;
      expect(count(), seen).toBe(once);

      boardElement().innerHTML = '<p>Loading</p>';
      boardWith('A_ / __ / _Q').display();
      const after = `With <p>Loading</p> in #board at first, after display() its text was ${show(letters())}.`;
      expect(letters().includes('Loading'), after).toBe(false);
    },
  );

  test(
    'Board.display shows the board as it is now',
    worth(1, 'Read the grid again on every call: a tile may have been placed since the last one.'),
    () => {
      const board = boardWith('__ / __');
      board.display();
      board.grid[1][1] = tile('Q');
      board.display();
      const seen = `After display(), placing a Q and display() again, the text in #board was ${show(letters())}, with no Q.`;
      expect(letters().includes('Q'), seen).toBe(true);
    },
  );

  test(
    'Board.display writes a letter as text, not as HTML',
    worth(2, 'innerHTML reads its string as markup. The lesson compares it with two other ways.'),
    () => {
      for (const letter of ['<b>', '&lt;']) {
        boardElement().replaceChildren();
        const board = boardWith('_');
        board.grid[0][0] = new Tile(letter, 1);
        board.display();
        const seen = `With one tile, whose letter is ${letter}, the text in #board was`;
        expect(letters(), seen).toBe(letter);
      }
    },
  );
});
