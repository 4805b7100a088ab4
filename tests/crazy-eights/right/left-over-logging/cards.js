// Left-over console.log and trial code, and a fair shuffle that is not Fisher-Yates.
// Its game.ts is TypeScript.
export class Card {
  static RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
  static SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
  static SUIT_SYMBOLS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
  #rank;
  #suit;

  constructor(rank, suit) {
    // TODO: store the rank and the suit
    this.#rank = rank;
    this.#suit = suit;
    console.log('made', rank, suit);
  }

  get rank() {
    return this.#rank;
  }

  get suit() {
    return this.#suit;
  }

  matches(other) {
    console.log(`does ${this} go on ${other}?`);
    // return this.suit === other.suit;
    return this.suit === other.suit || this.rank === other.rank || this.rank === '8' ? true : false;
  }

  toString() {
    return this.#rank.concat(Card.SUIT_SYMBOLS[this.#suit]);
  }
}

export class Deck {
  #cards = [];

  constructor() {
    for (const suit in Card.SUIT_SYMBOLS) {
      for (const rank of Card.RANKS) this.#cards.push(new Card(rank, suit));
    }
    console.table(this.#cards);
  }

  get size() {
    return this.#cards.length;
  }

  get isEmpty() {
    return this.#cards.length <= 0;
  }

  addCards(cards) {
    this.#cards = [...this.#cards, ...cards];
  }

  drawCard() {
    const card = this.#cards.pop();
    console.log('drew', card);
    return card;
  }

  shuffle() {
    console.log('before: ' + this.#cards.join(' '));
    const shuffled = [];
    while (this.#cards.length > 0) {
      const index = Math.floor(Math.random() * this.#cards.length);
      console.debug({ index });
      shuffled.push(this.#cards.splice(index, 1)[0]);
    }
    this.#cards = shuffled;
    console.log('after:', this.#cards.map(String));
  }
}

export class Hand {
  #label;
  #cards = [];

  constructor(label) {
    this.#label = label;
  }

  get label() {
    return this.#label;
  }

  get size() {
    return this.#cards.length;
  }

  get isEmpty() {
    return this.#cards.length === 0;
  }

  get cards() {
    return this.#cards.map((card) => card);
  }

  addCard(card) {
    this.#cards.push(card);
    console.info(this.#label, JSON.stringify(this.#cards.map(String)));
  }

  getCard(index) {
    return this.#cards[index];
  }

  removeCard(index) {
    const card = this.#cards[index];
    this.#cards = this.#cards.filter((each, at) => at !== index);
    return card;
  }
}

const deck = new Deck();
console.time('shuffle');
deck.shuffle();
console.timeEnd('shuffle');
console.assert(deck.size === 52, 'lost a card');
console.log(deck.drawCard().toString(), new Card('8', 'clubs').matches(deck.drawCard()));
