const randomBelow = (limit: number): number => Math.floor(Math.random() * limit);

export class Card {
  static RANKS: string[] = 'A 2 3 4 5 6 7 8 9 10 J Q K'.split(' ');
  static SUIT_SYMBOLS: Record<string, string> = {
    clubs: '♣',
    diamonds: '♦',
    hearts: '♥',
    spades: '♠',
  };
  static SUITS: string[] = Object.keys(Card.SUIT_SYMBOLS);

  #rank: string;
  #suit: string;

  constructor(rank: string, suit: string) {
    [this.#rank, this.#suit] = [rank, suit];
  }

  get rank(): string {
    return this.#rank;
  }

  get suit(): string {
    return this.#suit;
  }

  matches({ rank, suit }: Card): boolean {
    const isWild = this.#rank === '8';
    const isAlike = rank === this.#rank || suit === this.#suit;
    return isWild || isAlike;
  }

  toString(): string {
    const symbol = Card.SUIT_SYMBOLS[this.#suit];
    return `${this.#rank}${symbol}`;
  }
}

export class Deck {
  #cards: Card[];

  constructor() {
    const wholeSuit = (suit: string): Card[] => Card.RANKS.map((rank) => new Card(rank, suit));
    this.#cards = Card.SUITS.flatMap(wholeSuit);
  }

  get size(): number {
    return this.#cards.length;
  }

  get isEmpty(): boolean {
    return !this.size;
  }

  addCards(cards: Card[]): void {
    this.#cards = this.#cards.concat(cards);
  }

  drawCard(): Card {
    const [top] = this.#cards.slice(-1);
    this.#cards = this.#cards.slice(0, -1);
    return top;
  }

  shuffle(): void {
    this.#cards.forEach((_, i, all) => {
      const j = randomBelow(i + 1);
      [all[i], all[j]] = [all[j], all[i]];
    });
  }
}

export class Hand {
  #label: string;
  #cards: Card[] = [];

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
    return this.size < 1;
  }

  get cards(): Card[] {
    return this.#cards.map((card) => card);
  }

  addCard(card: Card): void {
    this.#cards = [...this.#cards, card];
  }

  getCard(index: number): Card {
    return this.#cards.at(index)!;
  }

  removeCard(index: number): Card {
    const removed = this.getCard(index);
    this.#cards = this.#cards.filter((_, i) => i !== index);
    return removed;
  }
}
