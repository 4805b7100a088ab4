// A base class, top-level constants and functions, and extra members that other classes rely on.
export const WILD_RANK = '8';
const NUMBERS = Array.from({ length: 9 }, (_, index) => String(index + 2));
const SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];

export function times(count: number, action: () => void): void {
  for (let done = 0; done < count; done++) action();
}

export class Card {
  static RANKS: string[] = ['A', ...NUMBERS, 'J', 'Q', 'K'];
  static SUITS: string[] = SUITS;
  static SUIT_SYMBOLS: Record<string, string> = {};
  static {
    SUITS.forEach((suit, index) => (Card.SUIT_SYMBOLS[suit] = '♣♦♥♠'[index]));
  }

  #rank: string;
  #suit: string;

  constructor(rank: string, suit: string) {
    this.#rank = rank;
    this.#suit = suit;
  }

  static all(): Card[] {
    return Card.RANKS.flatMap((rank) => Card.SUITS.map((suit) => new Card(rank, suit)));
  }

  get rank(): string {
    return this.#rank;
  }

  get suit(): string {
    return this.#suit;
  }

  get isWild(): boolean {
    return this.#rank === WILD_RANK;
  }

  get penalty(): number {
    if (this.isWild) return 20; /* @value eightPoints */
    return this.#rank === 'A'
      ? 1 /* @value acePoints */
      : parseInt(this.#rank) || 10; /* @value facePoints */
  }

  get #symbol(): string {
    return Card.SUIT_SYMBOLS[this.#suit];
  }

  matches(other: Card): boolean {
    return this.isWild || this.rank === other.rank || this.suit === other.suit;
  }

  toString(): string {
    return this.#rank + this.#symbol;
  }
}

abstract class Pile {
  abstract get size(): number;

  get isEmpty(): boolean {
    return this.size === 0;
  }
}

export class Deck extends Pile {
  #cards: Card[];

  constructor() {
    super();
    this.#cards = Card.all();
  }

  override get size(): number {
    return this.#cards.length;
  }

  addCards(cards: Card[]): void {
    this.#cards = this.#cards.concat(cards);
  }

  drawCard(): Card {
    return this.#cards.splice(-1)[0];
  }

  dealTo(hand: Hand, count: number): void {
    times(count, () => hand.addCard(this.drawCard()));
  }

  shuffle(): void {
    let left = this.size;
    while (left > 1) this.#swap(randomBelow(left), --left);
  }

  #swap(i: number, j: number): void {
    [this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];
  }
}

export class Hand extends Pile {
  #label: string;
  #cards: Card[] = [];

  constructor(label: string) {
    super();
    this.#label = label;
  }

  get label(): string {
    return this.#label;
  }

  override get size(): number {
    return this.#cards.length;
  }

  get cards(): Card[] {
    return [...this];
  }

  *[Symbol.iterator](): Generator<Card> {
    yield* this.#cards;
  }

  addCard(card: Card): void {
    this.#cards.push(card);
  }

  getCard(index: number): Card {
    return this.#cards[index];
  }

  removeCard(index: number): Card {
    const [card] = this.#cards.splice(index, 1);
    return card;
  }

  override toString(): string {
    return `${this.#label}: ${this.#cards.join(' ')}`;
  }
}

function randomBelow(limit: number): number {
  return Math.trunc(Math.random() * limit);
}
