/** One playing card. Its rank and suit never change. */
export class Card {
  /** The thirteen ranks, all strings, in this order: A, 2 to 10, J, Q, K. */
  // TODO: give RANKS its value.
  static RANKS = [];

  /** The four suits, in this order: clubs, diamonds, hearts, spades. */
  // TODO: give SUITS its value.
  static SUITS = [];

  /** An object from each suit's name to its symbol: ♣ ♦ ♥ ♠. */
  // TODO: give SUIT_SYMBOLS its value.
  static SUIT_SYMBOLS = {};

  /** One of `Card.RANKS`. */
  // TODO: declare the private field #rank here.

  /** One of `Card.SUITS`. */
  // TODO: declare the private field #suit here.

  /** Makes the card of this rank and suit. */
  constructor(rank, suit) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Card.constructor');
  }

  /** The card's rank, such as `'10'`. */
  get rank() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Card.rank');
  }

  /** The card's suit, such as `'hearts'`. */
  get suit() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Card.suit');
  }

  /**
   * Whether this card can be played on `other`: they share a suit, or a rank, or this card is an
   * eight. It is one-sided: an eight goes on anything, but not anything goes on an eight.
   */
  matches(other) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Card.matches');
  }

  /** The rank, then the suit's symbol, with nothing between them: `10♥`. */
  toString() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Card.toString');
  }
}

/** A face-down pile to draw from. Its last card is the top one. */
export class Deck {
  /** The cards, from the bottom of the pile to the top. */
  // TODO: declare the private field #cards here.

  /**
   * Makes one card for each of the 52 pairs of suit and rank, not shuffled. Follow the order of
   * `Card.SUITS` and `Card.RANKS`; either may be the outer loop.
   */
  constructor() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.constructor');
  }

  /** How many cards are left. */
  get size() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.size');
  }

  /** Whether no card is left. */
  get isEmpty() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.isEmpty');
  }

  /** Appends all of `cards`, in their order, so that the last of them is drawn next. */
  addCards(cards) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.addCards');
  }

  /** Takes the last card off the deck and returns it. */
  drawCard() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.drawCard');
  }

  /**
   * Puts the cards in a random order, in place, with every order equally likely. Use Fisher-Yates:
   * for each index `i` from the last down to 1, swap the card at `i` with the card at a random
   * index from 0 to `i`, both included.
   */
  shuffle() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Deck.shuffle');
  }
}

/** The cards that someone holds, in the order in which they came. */
export class Hand {
  /** Says whose hand this is. */
  // TODO: declare the private field #label here.

  /** The cards held, oldest first. */
  // TODO: declare the private field #cards here.

  /** Makes an empty hand with this label. */
  constructor(label) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.constructor');
  }

  /** The label that the hand was made with. */
  get label() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.label');
  }

  /** How many cards the hand holds. */
  get size() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.size');
  }

  /** Whether the hand holds no card. */
  get isEmpty() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.isEmpty');
  }

  /** A shallow copy of the cards, in order: changing the copy leaves the hand alone. */
  get cards() {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.cards');
  }

  /** Puts `card` at the end of the hand. */
  addCard(card) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.addCard');
  }

  /** Returns the card at `index`, and leaves it in the hand. */
  getCard(index) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.getCard');
  }

  /** Takes the card at `index` out of the hand and returns it. The others keep their order. */
  removeCard(index) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Hand.removeCard');
  }
}
