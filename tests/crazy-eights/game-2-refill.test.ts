import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { BY_SUIT, believed, difference, draw, namesOf, newGame } from './helpers.js';

/** An empty draw pile, with `count` of its cards laid. `under` names the discards below the top. */
function drainedGame(count) {
  const game = newGame();
  const turnedUp = game.topCard;
  const laid = draw(game, believed(game.drawPileSize, 41)).slice(0, count);
  for (const each of laid) game.playCard(each);
  return { game, under: namesOf([turnedUp, ...laid.slice(0, -1)]), top: laid.at(-1) };
}

describe('CrazyEights, refilling', () => {
  test(
    'CrazyEights.drawCard refills the draw pile only when it is empty',
    worth(1, 'Ask whether the deck is empty before drawing, not after. isEmpty is a getter.'),
    () => {
      const game = newGame();
      const size = believed(game.drawPileSize, 41);
      for (const each of draw(game, 3)) game.playCard(each);
      draw(game, size - 3);
      expect(game.drawPileSize, `After ${size} draws and 3 cards laid, drawPileSize was`).toBe(0);
      expect(game.isOver, 'With the draw pile empty, isOver was true.').not.toBe(true);
      const drawn = show(game.drawCard());
      expect(BY_SUIT, `With the draw pile empty, drawCard() returned ${drawn}.`).toContain(drawn);
    },
  );

  test(
    'CrazyEights.#reshuffle keeps the top discard',
    worth(
      1,
      'Set the last discard aside before you move the others, and start the new pile with it.',
    ),
    () => {
      const { game, top } = drainedGame(4);
      expect(BY_SUIT, `drawCard() returned ${show(top)}, not a card.`).toContain(show(top));
      const turn = game.currentPlayerIndex;
      game.drawCard();
      expect(game.topCard, `With ${show(top)} on top, after a refill, topCard was`).toEqual(top);
      expect(game.currentPlayerIndex, 'After a refill, currentPlayerIndex was').toBe(turn);
    },
  );

  test(
    'CrazyEights.#reshuffle moves all the other discards into the deck',
    worth(
      1,
      'Every discard but the top one moves. If the top one goes too, the game has it twice.',
    ),
    () => {
      const { game, under } = drainedGame(4);
      const first = game.drawCard();
      expect(
        game.drawPileSize,
        'With 5 discards, after a refill and one draw, drawPileSize was',
      ).toBe(3);
      const wrong = difference(namesOf([first, ...draw(game, 3)]), under);
      expect(
        wrong,
        `The refill was not the discards under the top, ${under.join(' ')} (${wrong}).`,
      ).toBe('');
    },
  );

  test(
    'CrazyEights.#reshuffle leaves only the top card in the discard pile',
    worth(
      1,
      'Cards that have moved to the deck must leave the pile, or the next refill doubles them.',
    ),
    () => {
      const { game, top } = drainedGame(4);
      const [next, last] = draw(game, 4);
      game.playCard(next);
      game.playCard(last);
      const first = game.drawCard();
      const seen = 'With 3 discards, after a second refill and one draw, drawPileSize was';
      expect(game.drawPileSize, seen).toBe(1);
      const wrong = difference(namesOf([first, game.drawCard()]), namesOf([top, next]));
      expect(wrong, `A second refill did not hold the discards under the top (${wrong}).`).toBe('');
    },
  );

  test(
    'CrazyEights.#reshuffle shuffles the refilled deck',
    worth(1, 'Shuffle after the discards are in the deck.'),
    () => {
      const { game, under } = drainedGame(20);
      const places = namesOf(draw(game, 19)).map((name) => under.indexOf(name));
      const gaps = new Set(places.slice(1).map((place, index) => place - places[index]));
      const seen = 'After a refill, the cards came out in the order of the discard pile.';
      expect(gaps.size, seen).toBeGreaterThan(2);
    },
  );
});
