import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { BY_SUIT, PILE_SIZE, difference, draw, namesOf, newGame } from './helpers.js';

/** An empty draw pile, with `count` of its cards played. `under` names the discards below the top. */
function drainedGame(count) {
  const game = newGame();
  const turnedUp = game.topCard;
  const played = draw(game, PILE_SIZE).slice(0, count);
  for (const each of played) game.playCard(each);
  return { game, under: namesOf([turnedUp, ...played.slice(0, -1)]), top: played.at(-1) };
}

describe('CrazyEights, refilling', () => {
  test(
    'CrazyEights.drawCard refills the draw pile only when it is empty',
    worth(
      1,
      'Before drawing, call #reshuffle() if the deck is empty, and only then. Either way, return a card.',
    ),
    () => {
      const game = newGame();
      for (const each of draw(game, 3)) game.playCard(each);
      draw(game, PILE_SIZE - 3);
      expect(
        game.drawPileSize,
        `After ${PILE_SIZE} draws and 3 cards played, drawPileSize was`,
      ).toBe(0);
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
      game.drawCard();
      expect(game.topCard, `With ${show(top)} on top, after a refill, topCard was`).toEqual(top);
      expect(
        game.currentPlayerIndex,
        'After 4 cards played and a refill, currentPlayerIndex was',
      ).toBe(0);
    },
  );

  test(
    'CrazyEights.#reshuffle moves all the other discards into the deck',
    worth(1, 'Every discard but the top one moves into the deck, each exactly once.'),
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
      'Afterward the pile holds the top card and nothing else, or the next refill moves the wrong cards.',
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
