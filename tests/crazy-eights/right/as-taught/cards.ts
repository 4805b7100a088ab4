// Follows the handout word for word, with counted loops and few annotations.
export class Card {
  static RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
  static SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
  static SUIT_SYMBOLS: { [suit: string]: string } = {
    spades: '\u2660',
    hearts: '\u2665',
    diamonds: '\u2666',
    clubs: '\u2663',
  };
  #rank = '';
  #suit = '';

  constructor(r: string, s: string) {
    this.#rank = r;
    this.#suit = s;
  }

  public get rank() {
    return this.#rank;
  }

  public get suit() {
    return this.#suit;
  }

  public matches(other: Card) {
    if (this.#suit == other.#suit) {
      return true;
    } else if (this.#rank == other.#rank) {
      return true;
    } else if (this.#rank == '8') {
      return true;
    }
    return false;
  }

  public toString() {
    return `${this.rank}${Card.SUIT_SYMBOLS[this.suit]}`;
  }
}

export class Deck {
  #cards: Array<Card>;

  constructor() {
    this.#cards = [];
    for (let r = 0; r < 13; r++) {
      for (let s = 0; s < 4; s++) {
        this.#cards.push(new Card(Card.RANKS[r], Card.SUITS[s]));
      }
    }
  }

  get size() {
    return this.#cards.length;
  }

  get isEmpty() {
    return this.size == 0;
  }

  addCards(cards: Card[]) {
    for (let i = 0; i < cards.length; i++) {
      this.#cards.push(cards[i]);
    }
  }

  drawCard() {
    return this.#cards.pop()!;
  }

  shuffle() {
    for (let i = this.size - 1; i >= 0; i--) {
      const j = Math.floor(Math.random() * (i + 1));
      const spare = this.#cards[i];
      this.#cards[i] = this.#cards[j];
      this.#cards[j] = spare;
    }
  }
}

export class Hand {
  #label: string;
  #cards: Card[];

  constructor(label: string) {
    this.#label = label;
    this.#cards = [];
  }

  get label() {
    return this.#label;
  }

  get size() {
    return this.#cards.length;
  }

  get isEmpty() {
    return this.#cards.length < 1;
  }

  get cards() {
    return this.#cards.slice();
  }

  addCard(card: Card) {
    this.#cards[this.#cards.length] = card;
  }

  getCard(index: number) {
    return this.#cards[index];
  }

  removeCard(index: number) {
    const card = this.getCard(index);
    this.#cards.splice(index, 1);
    return card;
  }
}
