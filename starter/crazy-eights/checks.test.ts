// A few checks to start you off. Run them with `npm test`.
import { describe, expect, test } from 'vitest';
import { Card, Deck, Hand } from './cards.js';
import { CrazyEights, Player } from './game.js';

describe('Card', () => {
  test('lists thirteen ranks and four suits', () => {
    expect(Card.RANKS).toHaveLength(13);
    expect(Card.SUITS).toHaveLength(4);
  });

  test('prints as its rank and symbol', () => {
    expect(new Card('6', 'diamonds').toString()).toBe('6♦');
  });

  test('matches a card of its suit, and not an unrelated one', () => {
    const six = new Card('6', 'diamonds');
    expect(six.matches(new Card('J', 'diamonds'))).toBe(true);
    expect(six.matches(new Card('J', 'clubs'))).toBe(false);
  });
});

describe('Deck', () => {
  test('starts with 52 cards, and has one fewer after a draw', () => {
    const deck = new Deck();
    expect(deck.size).toBe(52);
    expect(deck.drawCard()).toBeInstanceOf(Card);
    expect(deck.size).toBe(51);
  });
});

describe('Hand', () => {
  test('gives back the card that was added', () => {
    const hand = new Hand('mine');
    hand.addCard(new Card('J', 'clubs'));
    expect(hand.size).toBe(1);
    expect(hand.removeCard(0).rank).toBe('J');
    expect(hand.isEmpty).toBe(true);
  });
});

describe('Player', () => {
  test('finds a match in the hand, and scores the hand', () => {
    const player = new Player('You');
    player.hand.addCard(new Card('J', 'clubs'));
    player.hand.addCard(new Card('6', 'diamonds'));
    expect(player.findMatch(new Card('6', 'spades'))).toBe(1);
    expect(player.score()).toBe(16);
  });
});

describe('CrazyEights', () => {
  test('deals five cards each, and turns one up', () => {
    const game = new CrazyEights('You', 'Computer');
    expect(game.human.hand.size).toBe(5);
    expect(game.computer.hand.size).toBe(5);
    expect(game.drawPileSize).toBe(41);
  });

  test('passes the turn when a card is played', () => {
    const game = new CrazyEights('You', 'Computer');
    game.playCard(new Card('8', 'clubs'));
    expect(game.topCard.toString()).toBe('8♣');
    expect(game.currentPlayerIndex).toBe(1);
  });
});
