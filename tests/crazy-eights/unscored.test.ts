// The reference's own guards. The handout does not specify these, so they are not graded.
import { expect, test } from 'vitest';
import { Deck } from '../../solution/crazy-eights/cards.js';
import { BY_SUIT, PILE_SIZE, canPlayOn, difference, draw, inHands, newGame } from './helpers.js';

test('an empty deck refuses to be drawn from', () => {
  const deck = new Deck();
  draw(deck, 52);
  expect(() => deck.drawCard()).toThrow('There is no card left to draw.');
});

test('a blocked game throws a clear error, and loses no card', () => {
  const game = newGame();
  const { human, computer } = game;
  const top = String(game.topCard);
  const loose = draw(game, PILE_SIZE);
  while (!computer.hand.isEmpty) loose.push(computer.hand.removeCard(0));
  const misses = loose.filter((card) => !canPlayOn(String(card), top));
  for (const card of loose) (misses.includes(card) ? computer : human).hand.addCard(card);
  // Leave two misses to be drawn, by way of the discards.
  const turnedUp = game.topCard;
  game.playCard(computer.hand.removeCard(0));
  human.hand.addCard(game.drawCard());
  game.playCard(computer.hand.removeCard(0));
  game.playCard(human.hand.removeCard(human.hand.cards.indexOf(turnedUp)));

  expect(() => game.computerTurn()).toThrow('There is no card left to draw.');
  expect(difference([...inHands(game), String(game.topCard)], BY_SUIT)).toBe('');
});
