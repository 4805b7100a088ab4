import { describe, expect, test } from 'vitest';
import { show, wholeGame } from '../../grader/suite/kit.js';
import { BY_SUIT, canLay, difference, draw, inHands, namesOf, newGame } from './helpers.js';

const MAX_TURNS = 2000;
/** On an eight, 12 cards of its suit and 3 other eights can be laid. On any other card, more. */
const FEWEST_TO_BLOCK = 15;

/** A blocked game is not specified, so it is never played into. */
function isBlocked(opponent, top) {
  if (opponent.size < FEWEST_TO_BLOCK) return false;
  const held = namesOf(opponent.cards);
  return BY_SUIT.every((name) => name === top || !canLay(name, top) || held.includes(name));
}

function humanTurn(game, hand) {
  let drawn = 0;
  let index;
  while ((index = game.human.findMatch(game.topCard)) === -1) {
    hand.addCard(game.drawCard());
    expect(++drawn, 'The human drew 52 cards, and findMatch() found no match.').toBeLessThan(52);
  }
  const played = hand.removeCard(index);
  game.playCard(played);
  return { played, drawn };
}

/** Plays as the page does, and checks each turn. `discards` is the size of that pile. */
function playOut(game, discards = 1) {
  const hands = [game.human.hand, game.computer.hand];
  let refills = 0;
  for (let turn = 0; hands.every((hand) => hand.size > 0); turn++) {
    const [who, top, pile] = [turn % 2, show(game.topCard), game.drawPileSize];
    const when = `On turn ${turn + 1} of a game`;
    expect(turn, `A game was still going after ${MAX_TURNS} turns.`).toBeLessThan(MAX_TURNS);
    expect(game.isOver, `${when}, with cards in both hands, isOver was`).toBe(false);
    expect(game.currentPlayerIndex, `${when}, currentPlayerIndex was`).toBe(who);
    if (isBlocked(hands[1 - who], top)) return { discards, refills, wasBlocked: true };

    const { played, drawn } = who === 0 ? humanTurn(game, hands[0]) : game.computerTurn();
    expect(canLay(show(played), top), `${when}, ${show(played)} was laid on ${top}.`).toBe(true);
    if (drawn > pile) refills++;
    discards = drawn > pile ? 2 : discards + 1;
    const total = hands[0].size + hands[1].size + game.drawPileSize + discards;
    expect(total, `${when}, the cards in the hands and the two piles came to`).toBe(52);
  }
  return { discards, refills, wasBlocked: false };
}

function penaltyOf(name) {
  return { 8: 20, J: 10, Q: 10, K: 10, A: 1 }[name[0]] ?? parseInt(name, 10);
}

describe('whole games', () => {
  test(
    'CrazyEights plays whole games by the rules',
    wholeGame(4, 'Play with npm start, and watch for the first turn that goes wrong.'),
    () => {
      for (let round = 0; round < 3; round++) {
        const game = newGame();
        if (playOut(game).wasBlocked) continue;
        expect(game.isOver, 'With one hand played out, isOver was').toBe(true);
        for (const player of [game.human, game.computer]) {
          const held = namesOf(player.hand.cards);
          const seen = `At the end of a game, with the hand [${held.join(', ')}], score() returned`;
          expect(player.score(), seen).toBe(held.reduce((sum, name) => sum + penaltyOf(name), 0));
        }
      }
    },
  );

  test(
    'CrazyEights keeps all 52 cards through games with refills',
    wholeGame(
      3,
      'A card is lost when it is taken and put nowhere, and doubled when it is copied and not removed.',
    ),
    () => {
      for (let refills = 0, round = 0; refills < 2 && round < 20; round++) {
        const game = newGame();
        // Start near the bottom of the draw pile, so that it runs out.
        for (const each of draw(game, 38)) game.playCard(each);
        const ending = playOut(game, 39);
        refills += ending.refills;
        const rest = namesOf(draw(game, game.drawPileSize + ending.discards - 1));
        const wrong = difference([...inHands(game), show(game.topCard), ...rest], BY_SUIT);
        expect(wrong, `At the end of a game, the cards were not one deck (${wrong}).`).toBe('');
      }
    },
  );
});
