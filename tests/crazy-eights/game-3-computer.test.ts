import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import {
  BY_SUIT,
  believed,
  canLay,
  card,
  cards,
  draw,
  inHands,
  namesOf,
  newGame,
  replaceHand,
} from './helpers.js';

const MAX_TURNS = 120;

/** The computer, holding `held`, is to lay a card on `top`. */
function computerToPlay(held, top) {
  const game = newGame();
  replaceHand(game.computer, held);
  game.playCard(card(top));
  return game;
}

/** Turns in which the computer must draw, until both a first and a later draw have matched. */
function* drawingTurns(fewest = 4) {
  const counts = new Set();
  for (let round = 0; round < MAX_TURNS && (round < fewest || counts.size < 2); round++) {
    const top = round % 2 ? '8♥' : '4♥';
    const game = computerToPlay('2♣ K♠', top);
    const before = game.drawPileSize;
    const result = game.computerTurn();
    const taken = before - game.drawPileSize;
    counts.add(taken > 1);
    yield { game, top, result, taken, given: `With 2♣ K♠ in hand and ${top} on top,` };
  }
}

describe("CrazyEights, the computer's turn", () => {
  test(
    'CrazyEights.computerTurn plays the first match in its hand',
    worth(
      1.5,
      'findMatch() gives an index, and 0 is a real one. Return an object with both played and drawn.',
    ),
    () => {
      for (const [held, played] of [
        ['2♣ 9♥ 4♠', '9♥'],
        ['4♦ K♠ 9♥', '4♦'],
        ['2♣ K♠ 8♦', '8♦'],
        ['2♣ 8♦ 9♥', '8♦'],
      ]) {
        const result = computerToPlay(held, '4♥').computerTurn();
        const seen = `With ${held} in hand and 4♥ on top, computerTurn() returned`;
        // The result may hold more than the two properties.
        const isRight = show(result?.played) === played && result.drawn === 0;
        const wanted = `{ played: ${played}, drawn: 0 }`;
        expect(isRight, `${seen} ${show(result)}. Expected ${wanted}.`).toBe(true);
      }
    },
  );

  test(
    'CrazyEights.computerTurn takes the played card out of its hand',
    worth(1, 'playCard() takes no card from a hand, and getCard() leaves it there.'),
    () => {
      const game = computerToPlay('2♣ 9♥ 4♠', '4♥');
      const [human, pile] = [game.human.hand.cards, game.drawPileSize];
      game.computerTurn();
      const given = 'With 2♣ 9♥ 4♠ in hand and 4♥ on top, after computerTurn(),';
      expect(game.computer.hand.cards, `${given} the hand held`).toEqual(cards('2♣ 4♠'));
      expect(game.human.hand.cards, `${given} the human held`).toEqual(human);
      expect(game.drawPileSize, `${given} drawPileSize was`).toBe(pile);
    },
  );

  test(
    'CrazyEights.computerTurn lays the card and passes the turn',
    worth(1, 'playCard() does both. Call it once, whether the card was held or drawn.'),
    () => {
      for (const held of ['2♣ 9♥', '2♣ K♠', '9♥']) {
        const game = computerToPlay(held, '4♥');
        const turn = game.currentPlayerIndex;
        const { played } = game.computerTurn();
        const given = `With ${held} in hand and 4♥ on top, after computerTurn() played ${show(played)},`;
        expect(game.topCard, `${given} topCard was`).toEqual(played);
        expect(game.currentPlayerIndex, `${given} currentPlayerIndex was`).toBe(1 - turn);
      }
    },
  );

  test(
    'CrazyEights.computerTurn draws until a card matches',
    worth(
      1,
      'One draw may not be enough. Ask whether the drawn card matches the top card, not the other way round.',
    ),
    () => {
      const met = new Set();
      for (const { game, top, result, given } of drawingTurns(MAX_TURNS)) {
        const played = show(result.played);
        const isLegal = BY_SUIT.includes(played) && canLay(played, top);
        expect(isLegal, `${given} computerTurn() played ${played}, which cannot be laid.`).toBe(
          true,
        );
        const passed = namesOf(game.computer.hand.cards).find(
          (name) => name !== played && canLay(name, top),
        );
        expect(passed, `${given} computerTurn() drew ${passed} and did not stop.`).toBeUndefined();
        // Go on until each reason for a match has come up alone, and a miss on an eight too.
        if (top === '4♥') met.add(/^[48]/.test(played) ? played.replace(/[♣♦♠]/, '') : '♥');
        else if (game.computer.hand.size > 2) met.add('miss');
        if (['4', '8', '♥', 'miss'].every((kind) => met.has(kind))) break;
      }
    },
  );

  test(
    'CrazyEights.computerTurn counts every card that it draws',
    worth(
      1,
      'The card that is drawn and then played counts too. The count starts afresh on each turn.',
    ),
    () => {
      for (const { game, result, taken, given } of drawingTurns()) {
        const seen = `${given} computerTurn() took ${taken} from the draw pile, and drawn was`;
        expect(result.drawn, seen).toBe(taken);
        game.computer.hand.addCard(card('8♣'));
        game.playCard(card('8♦'));
        expect(game.computerTurn().drawn, 'On its next turn, with a match in hand, drawn was').toBe(
          0,
        );
      }
    },
  );

  test(
    'CrazyEights.computerTurn keeps the drawn cards that miss',
    worth(
      1,
      'drawCard() puts the card in no hand. Each miss goes into the hand, and the match must not stay there.',
    ),
    () => {
      for (const { game, taken, given } of drawingTurns()) {
        const seen = `${given} computerTurn() drew ${taken} and played one. The size of its hand was then`;
        expect(game.computer.hand.size, seen).toBe(2 + taken - 1);
      }
    },
  );

  test(
    'CrazyEights.computerTurn refills the draw pile in the middle of its turn',
    worth(1, "The deck's drawCard() cannot refill it. The game's own can."),
    () => {
      // Leave one card to draw, then choose a top card that it misses.
      let game, last;
      for (let tries = 0; tries < 20 && (!last || last.startsWith('8')); tries++) {
        game = newGame();
        const taken = namesOf(draw(game, believed(game.drawPileSize, 41) - 1));
        const gone = [...inHands(game), show(game.topCard), ...taken];
        last = BY_SUIT.find((name) => !gone.includes(name));
      }
      const top = ['4♥', '5♦', '6♠'].find((name) => !canLay(last, name));
      replaceHand(game.computer, 'K♣');
      for (const each of cards(`Q♣ 8♣ ${top}`)) game.playCard(each);

      const { played, drawn } = game.computerTurn();
      const given = `With only ${last} left to draw, ${top} on top and three discards under it,`;
      expect(canLay(show(played), top), `${given} computerTurn() played ${show(played)}.`).toBe(
        true,
      );
      expect(drawn, `${given} drawn was`).toBe(4 - game.drawPileSize);
      const held = namesOf(game.computer.hand.cards);
      expect(held, `${given} the computer did not keep ${last}.`).toContain(last);
    },
  );
});
