// Throws on everything that the handout leaves open. Its game.js is JavaScript.
class CardError extends Error {}

export class Card {
  static RANKS: string[] = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
  static SUITS: string[] = ['clubs', 'diamonds', 'hearts', 'spades'];
  static SUIT_SYMBOLS: Record<string, string> = {
    clubs: '♣',
    diamonds: '♦',
    hearts: '♥',
    spades: '♠',
  };
  #rank: string;
  #suit: string;

  constructor(rank: string, suit: string) {
    if (!Card.RANKS.includes(rank)) throw new CardError(`No such rank: ${rank}`);
    if (!Object.hasOwn(Card.SUIT_SYMBOLS, suit)) throw new CardError(`No such suit: ${suit}`);
    this.#rank = rank;
    this.#suit = suit;
  }

  get rank(): string {
    return this.#rank;
  }

  get suit(): string {
    return this.#suit;
  }

  matches(other: Card): boolean {
    if (!(#rank in other)) throw new TypeError('Not a card');
    return this.#rank === '8' || this.#rank === other.#rank || this.#suit === other.#suit;
  }

  toString(): string {
    return this.#rank + Card.SUIT_SYMBOLS[this.#suit];
  }
}

export class Deck {
  #cards: Card[] = [];

  constructor() {
    for (let n = 0; n < 52; n++) {
      this.#cards.push(new Card(Card.RANKS[n % 13], Card.SUITS[Math.floor(n / 13)]));
    }
  }

  get size(): number {
    return this.#cards.length;
  }

  get isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  addCards(cards: Card[]): void {
    if (!Array.isArray(cards) || !cards.every((card) => card instanceof Card)) {
      throw new TypeError('Not an array of cards');
    }
    this.#cards.push(...cards);
  }

  drawCard(): Card {
    if (this.isEmpty) throw new CardError('The deck is empty');
    return <Card>this.#cards.pop();
  }

  shuffle(): void {
    for (let i = 1; i < this.#cards.length; i++) {
      const j = Math.floor(Math.random() * (i + 1));
      if (j !== i) [this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];
    }
  }
}

export class Hand {
  #label: string;
  #cards: Card[] = [];

  constructor(label: string) {
    if (label.trim() === '') throw new CardError('A hand needs a label');
    this.#label = label;
  }

  get label(): string {
    return this.#label;
  }

  get size(): number {
    return this.#cards.length;
  }

  get isEmpty(): boolean {
    return this.#cards.length === 0;
  }

  get cards(): Card[] {
    return [...this.#cards];
  }

  addCard(card: Card): void {
    if (!(card instanceof Card)) throw new TypeError('Not a card');
    if (this.#cards.includes(card)) throw new CardError(`${card} is held already`);
    this.#cards.push(card);
  }

  getCard(index: number): Card {
    this.#checkIndex(index);
    return this.#cards[index];
  }

  removeCard(index: number): Card {
    this.#checkIndex(index);
    return this.#cards.splice(index, 1)[0];
  }

  #checkIndex(index: number): void {
    if (!Number.isInteger(index) || index < 0 || index >= this.size) {
      throw new RangeError(`No card at ${index}`);
    }
  }
}
