// The public checks: one simple case for each member, in the handout's order. The workbench
// and `npm test` run them. The grader's hidden checks try much more.
import { expect, test } from 'vitest';
import { nameValues, worth } from '../../grader/suite/kit.js';
import { Card, Deck, Hand } from './cards.js';
import { CrazyEights, Player } from './game.js';

nameValues('card', (value) => value instanceof Card && `${value.rank} of ${value.suit}`);

const hint = (text: string) => worth(1, text);
const six = () => new Card('6', 'diamonds');
const three = () => new Card('3', 'clubs');
const newGame = () => new CrazyEights('Student One', 'Robot');

function handOf(...cards: Card[]): Hand {
  const hand = new Hand('mine');
  for (const card of cards) hand.addCard(card);
  return hand;
}

function playerWith(...cards: Card[]): Player {
  const player = new Player('Student One');
  for (const card of cards) player.hand.addCard(card);
  return player;
}

test('Card.RANKS has thirteen ranks', hint('List every rank as a string, from the ace up.'), () => {
  expect(Card.RANKS?.length, 'The length of Card.RANKS was').toBe(13);
  expect(Card.RANKS[5], 'Card.RANKS[5] was').toBe('6');
});

test('Card.SUITS has four suits', hint('List the names, in lowercase.'), () => {
  expect(Card.SUITS?.length, 'The length of Card.SUITS was').toBe(4);
  expect(Card.SUITS[1], 'Card.SUITS[1] was').toBe('diamonds');
});

test('Card.SUIT_SYMBOLS knows diamonds', hint('The keys are the names of the suits.'), () => {
  expect(Card.SUIT_SYMBOLS.diamonds, 'Card.SUIT_SYMBOLS.diamonds was').toBe('♦');
});

test('Card.constructor makes a card', hint('Store both parameters in the # fields.'), () => {
  expect(six()).toBeInstanceOf(Card);
});

test('Card.rank is the first argument', hint('Return the field that the constructor set.'), () => {
  expect(six().rank).toBe('6');
});

test('Card.suit is the second argument', hint('Return the field that the constructor set.'), () => {
  expect(six().suit).toBe('diamonds');
});

test('Card.matches in each of three ways', hint('Any one of the three ways is enough.'), () => {
  expect(six().matches(new Card('J', 'diamonds')), 'For 6♦, matches(J♦) returned').toBe(true);
  expect(six().matches(new Card('6', 'spades')), 'For 6♦, matches(6♠) returned').toBe(true);
  expect(new Card('8', 'spades').matches(six()), 'For 8♠, matches(6♦) returned').toBe(true);
  expect(six().matches(three()), 'For 6♦, matches(3♣) returned').toBe(false);
});

test('Card.toString of the six of diamonds', hint('Look up the symbol by the suit.'), () => {
  expect(six().toString()).toBe('6♦');
});

test('Deck.constructor makes a deck', hint('Use one loop inside another.'), () => {
  expect(new Deck()).toBeInstanceOf(Deck);
});

test('Deck.size of a new deck', hint('Count the cards that the constructor made.'), () => {
  expect(new Deck().size).toBe(52);
});

test('Deck.isEmpty of a new deck', hint('Return true or false.'), () => {
  expect(new Deck().isEmpty).toBe(false);
});

test('Deck.addCards with two cards', hint('Add each card, and not the array itself.'), () => {
  const deck = new Deck();
  deck.addCards([six(), three()]);
  expect(deck.size, 'After 2 cards were added to a new deck, size was').toBe(54);
});

test('Deck.drawCard from a new deck', hint('Return one card, and do not keep it.'), () => {
  const deck = new Deck();
  expect(deck.drawCard()).toBeInstanceOf(Card);
  expect(deck.size, 'After one draw from a new deck, size was').toBe(51);
});

test('Deck.shuffle mixes the same cards', hint('Swap cards, with indexes in range.'), () => {
  const namesIn = (deck: Deck) =>
    Array.from({ length: 52 }, () => deck.drawCard()).map((card) => card?.rank + card?.suit);
  const deck = new Deck();
  deck.shuffle();
  const [shuffled, fresh] = [namesIn(deck), namesIn(new Deck())];
  expect(shuffled, 'The order was the same after shuffle().').not.toEqual(fresh);
  expect(shuffled.sort(), 'After shuffle(), a card was lost or doubled.').toEqual(fresh.sort());
});

test('Hand.constructor makes a hand', hint('Store the label, and start with no cards.'), () => {
  expect(handOf()).toBeInstanceOf(Hand);
});

test('Hand.label is the argument', hint('Return the field that the constructor set.'), () => {
  expect(handOf().label).toBe('mine');
});

test('Hand.size of a new hand', hint('Count the cards that the hand holds.'), () => {
  expect(handOf().size).toBe(0);
});

test('Hand.isEmpty of a new hand', hint('Return true or false.'), () => {
  expect(handOf().isEmpty).toBe(true);
});

test('Hand.cards of a new hand', hint('A getter needs a return, too.'), () => {
  expect(handOf().cards).toEqual([]);
});

test('Hand.addCard with two cards', hint('Keep each card that you are given.'), () => {
  expect(handOf(six(), three()).size, 'After 2 cards were added, size was').toBe(2);
});

test('Hand.getCard of the second card', hint('Indexes start at 0.'), () => {
  expect(handOf(six(), three()).getCard(1), 'With 6♦ 3♣, getCard(1) returned').toEqual(three());
});

test('Hand.removeCard of the first card', hint('Return one card: splice gives an array.'), () => {
  const hand = handOf(six(), three());
  expect(hand.removeCard(0), 'With 6♦ 3♣, removeCard(0) returned').toEqual(six());
  expect(hand.size, 'After 1 of 2 cards was removed, size was').toBe(1);
});

test('Player.constructor makes a player', hint('Store the name, and make a Hand.'), () => {
  expect(playerWith()).toBeInstanceOf(Player);
});

test('Player.name is the argument', hint('Return the field that the constructor set.'), () => {
  expect(playerWith().name).toBe('Student One');
});

test('Player.hand is a Hand', hint('Return the Hand itself, and not its cards.'), () => {
  expect(playerWith().hand).toBeInstanceOf(Hand);
});

test('Player.findMatch finds one, or none', hint('Return an index, and not a card.'), () => {
  const player = playerWith(three(), six());
  expect(player.findMatch(new Card('6', 'spades')), 'With 3♣ 6♦, findMatch(6♠) returned').toBe(1);
  expect(player.findMatch(new Card('K', 'spades')), 'With 3♣ 6♦, findMatch(K♠) returned').toBe(-1);
});

test('Player.score adds up numbers', hint('A rank is a string, and some are not digits.'), () => {
  expect(playerWith(three(), six()).score(), 'With 3♣ 6♦, score() returned').toBe(9);
  for (const rank of ['A', 'J', 'Q', 'K']) {
    const score = playerWith(new Card(rank, 'clubs')).score();
    expect(score > 0, `With only ${rank}♣, score() returned ${score}.`).toBe(true);
  }
});

test('CrazyEights.constructor makes a game', hint('Give all five fields a value.'), () => {
  expect(newGame()).toBeInstanceOf(CrazyEights);
});

test('CrazyEights.human has the first name', hint('Return the Player, and not a name.'), () => {
  expect(newGame().human?.name).toBe('Student One');
});

test('CrazyEights.computer has the second name', hint('Return the Player, and not a name.'), () => {
  expect(newGame().computer?.name).toBe('Robot');
});

test('CrazyEights.constructor deals evenly', hint('Deal from the deck into both hands.'), () => {
  const { human, computer } = newGame();
  expect(human.hand.size > 0, 'In a new game, the human had no cards.').toBe(true);
  expect(computer.hand.size, 'The two hands had different sizes.').toBe(human.hand.size);
});

test('CrazyEights.topCard is a Card', hint('The constructor turns up the first discard.'), () => {
  expect(newGame().topCard).toBeInstanceOf(Card);
});

test(
  'CrazyEights.drawPileSize after the deal',
  hint('All the other cards are in the deck.'),
  () => {
    const game = newGame();
    const dealt = game.human.hand.size + game.computer.hand.size + 1;
    expect(game.drawPileSize).toBe(52 - dealt);
  },
);

test('CrazyEights.currentPlayerIndex at the start', hint('The human is player 0.'), () => {
  expect(newGame().currentPlayerIndex).toBe(0);
});

test('CrazyEights.isOver at the start', hint('Ask each hand whether it is empty.'), () => {
  expect(newGame().isOver).toBe(false);
});

test('CrazyEights.playCard once', hint('It changes both the discards and the turn.'), () => {
  const game = newGame();
  game.playCard(six());
  expect(game.topCard, 'After playCard(6♦), topCard was').toEqual(six());
  expect(game.currentPlayerIndex, 'After playCard(), currentPlayerIndex was').toBe(1);
});

test('CrazyEights.drawCard once', hint('Return the card that the deck gives.'), () => {
  const game = newGame();
  const before = game.drawPileSize;
  expect(game.drawCard()).toBeInstanceOf(Card);
  expect(game.drawPileSize, 'After one draw, drawPileSize was').toBe(before - 1);
});

test(
  'CrazyEights.#reshuffle refills the deck',
  hint('drawCard() calls it on an empty deck.'),
  () => {
    const game = newGame();
    for (let left = game.drawPileSize; left > 0; left--) game.playCard(game.drawCard());
    expect(game.drawCard()).toBeInstanceOf(Card);
  },
);

test('CrazyEights.computerTurn with a match', hint('Play the card, and return both facts.'), () => {
  const game = newGame();
  const { rank, suit } = game.computer.hand.getCard(0);
  game.playCard(new Card(rank, suit));
  const result = game.computerTurn();
  expect(result?.played, 'With a match in the hand, played was').toEqual(new Card(rank, suit));
  expect(result?.drawn, 'With a match in the hand, drawn was').toBe(0);
  expect(game.currentPlayerIndex, 'After computerTurn(), currentPlayerIndex was').toBe(0);
});
