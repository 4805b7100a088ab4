/** One playing card. Its rank and suit never change. */
export class Card {
  /** The thirteen ranks, all strings, in this order: A, 2 to 10, J, Q, K. */
  static RANKS: string[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];

  /** The four suits, in this order: clubs, diamonds, hearts, spades. */
  static SUITS: string[] = ['clubs', 'diamonds', 'hearts', 'spades'];

  /** An object from each suit's name to its symbol: ♣ ♦ ♥ ♠. */
  static SUIT_SYMBOLS: Record<string, string> = {
    clubs: '♣',
    diamonds: '♦',
    hearts: '♥',
    spades: '♠',
  };

  /** One of `Card.RANKS`. */
  #rank: string;

  /** One of `Card.SUITS`. */
  #suit: string;

  /** Makes the card of this rank and suit. */
  constructor(rank: string, suit: string) {
    this.#rank = rank;
    this.#suit = suit;
  }

  /** The card's rank, such as `'10'`. */
  get rank(): string {
    return this.#rank;
  }

  /** The card's suit, such as `'hearts'`. */
  get suit(): string {
    return this.#suit;
  }

  /**
   * Whether this card can be laid on `other`: they share a suit, or a rank, or this card is an
   * eight. It is one-sided: an eight goes on anything, but not anything goes on an eight.
   */
  matches(other: Card): boolean {
    return this.#suit === other.suit || this.#rank === other.rank || this.#rank === '8';
  }

  /** The rank, then the suit's symbol, with nothing between them: `10♥`. */
  toString(): string {
    return this.#rank + Card.SUIT_SYMBOLS[this.#suit];
  }
}

/**
 * A face-down pile to draw from. Its last card is the top one.
 * @relation contains Card
 */
export class Deck {
  /** The cards, from the bottom of the pile to the top. */
  #cards: Card[] = [];

  /**
   * Makes one card for each of the 52 pairs of suit and rank, not shuffled. Follow the order of
   * `Card.SUITS` and `Card.RANKS`; either may be the outer loop.
   */
  constructor() {
    for (const suit of Card.SUITS) {
      for (const rank of Card.RANKS) {
        this.#cards.push(new Card(rank, suit));
      }
    }
  }

  /** How many cards are left. */
  get size(): number {
    return this.#cards.length;
  }

  /** Whether no card is left. */
  get isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  /** Appends all of `cards`, in their order, so that the last of them is drawn next. */
  addCards(cards: Card[]): void {
    this.#cards.push(...cards);
  }

  /** Takes the last card off the deck and returns it. */
  drawCard(): Card {
    const card = this.#cards.pop();
    if (card === undefined) {
      throw new Error('There is no card left to draw.');
    }
    return card;
  }

  /**
   * Puts the cards in a random order, in place, with every order equally likely. Use Fisher-Yates:
   * for each index `i` from the last down to 1, swap the card at `i` with the card at a random
   * index from 0 to `i`, both included.
   */
  shuffle(): void {
    for (let i = this.#cards.length - 1; i > 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      [this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];
    }
  }
}

/**
 * The cards that someone holds, in the order in which they came.
 * @relation contains Card
 */
export class Hand {
  /** Says whose hand this is. */
  #label: string;

  /** The cards held, oldest first. */
  #cards: Card[] = [];

  /** Makes an empty hand with this label. */
  constructor(label: string) {
    this.#label = label;
  }

  /** The label that the hand was made with. */
  get label(): string {
    return this.#label;
  }

  /** How many cards the hand holds. */
  get size(): number {
    return this.#cards.length;
  }

  /** Whether the hand holds no card. */
  get isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  /** A shallow copy of the cards, in order: changing the copy leaves the hand alone. */
  get cards(): Card[] {
    return [...this.#cards];
  }

  /** Puts `card` at the end of the hand. */
  addCard(card: Card): void {
    this.#cards.push(card);
  }

  /** Returns the card at `index`, and leaves it in the hand. */
  getCard(index: number): Card {
    return this.#cards[index];
  }

  /** Takes the card at `index` out of the hand and returns it. The others keep their order. */
  removeCard(index: number): Card {
    return this.#cards.splice(index, 1)[0];
  }
}
