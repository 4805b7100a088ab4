// Literal unions, readonly, frozen values, `Card | undefined` and an export list.
export type Suit = 'clubs' | 'diamonds' | 'hearts' | 'spades';
export type Rank = (typeof Card.RANKS)[number];

interface Pile {
  readonly size: number;
  readonly isEmpty: boolean;
}

class Card {
  // prettier-ignore
  static readonly RANKS = Object.freeze(['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'] as const);
  static readonly SUITS: readonly Suit[] = Object.freeze(['clubs', 'diamonds', 'hearts', 'spades']);
  static readonly SUIT_SYMBOLS = Object.freeze({
    clubs: '♣',
    diamonds: '♦',
    hearts: '♥',
    spades: '♠',
  } satisfies Record<Suit, string>);

  readonly #rank: Rank;
  readonly #suit: Suit;

  constructor(rank: Rank, suit: Suit) {
    this.#rank = rank;
    this.#suit = suit;
    Object.freeze(this);
  }

  get rank(): Rank {
    return this.#rank;
  }

  get suit(): Suit {
    return this.#suit;
  }

  matches({ rank, suit }: Card): boolean {
    return [rank, '8'].includes(this.#rank) || suit === this.#suit;
  }

  toString(): string {
    return [this.#rank, Card.SUIT_SYMBOLS[this.#suit]].join('');
  }
}

class Deck implements Pile {
  readonly #cards: Card[] = Card.SUITS.flatMap((suit) =>
    Card.RANKS.map((rank) => new Card(rank, suit)),
  );

  get size(): number {
    return this.#cards.length;
  }

  get isEmpty(): boolean {
    return !this.#cards.length;
  }

  addCards(cards: readonly Card[]): void {
    this.#cards.push(...cards);
  }

  drawCard(): Card | undefined {
    return this.#cards.pop();
  }

  shuffle(): void {
    const cards = this.#cards;
    for (let i = 0; i < cards.length - 1; i++) {
      const j = i + Math.floor(Math.random() * (cards.length - i));
      [cards[i], cards[j]] = [cards[j], cards[i]];
    }
  }
}

class Hand implements Pile {
  readonly #label: string;
  #cards: readonly Card[] = [];

  constructor(label: string) {
    this.#label = label;
  }

  get label(): string {
    return this.#label;
  }

  get size(): number {
    return this.#cards.length;
  }

  get isEmpty(): boolean {
    return !this.#cards.length;
  }

  get cards(): readonly Card[] {
    return Object.freeze([...this.#cards]);
  }

  addCard(card: Card): void {
    this.#cards = [...this.#cards, card];
  }

  getCard(index: number): Card | undefined {
    return this.#cards.at(index);
  }

  removeCard(index: number): Card | undefined {
    const card = this.#cards.at(index);
    this.#cards = this.#cards.toSpliced(index, 1);
    return card;
  }
}

export { Card, Deck, Hand };
