function range(start, stop) {
  const nums = [];
  for (let n = start; n < stop; n += 1) nums.push(n);
  return nums;
}

// like random.randint, both ends included
function randint(lo, hi) {
  return lo + Math.floor(Math.random() * (hi - lo + 1));
}

class Card {
  static RANKS = ['A', ...range(2, 11).map(String), 'J', 'Q', 'K'];
  static SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
  static SUIT_SYMBOLS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };
  #rank;
  #suit;
  constructor(rank, suit) {
    this.#rank = rank;
    this.#suit = suit;
  }
  get rank() {
    return this.#rank;
  }
  get suit() {
    return this.#suit;
  }
  matches(other) {
    if (['8', other.rank].includes(this.rank)) return true;
    return this.suit === other.suit;
  }
  toString() {
    return [this.rank, Card.SUIT_SYMBOLS[this.suit]].join('');
  }
}

class Deck {
  #cards = [];
  constructor() {
    for (const n of range(0, 52)) {
      const suit_idx = Math.floor(n / 13);
      const rank_idx = n % 13;
      this.#cards.push(new Card(Card.RANKS[rank_idx], Card.SUITS[suit_idx]));
    }
  }
  get size() {
    return this.#cards.length;
  }
  get isEmpty() {
    return this.size === 0;
  }
  addCards(cards) {
    for (const c of cards) this.#cards.push(c);
  }
  drawCard() {
    return this.#cards.pop();
  }
  shuffle() {
    const lst = this.#cards;
    for (const i of range(1, lst.length).reverse()) {
      const j = randint(0, i);
      [lst[i], lst[j]] = [lst[j], lst[i]];
    }
  }
}

class Hand {
  #label;
  #cards = new Map(); // id -> card, keeps its order like a dict
  #next_id = 0;
  constructor(label) {
    this.#label = label;
  }
  get label() {
    return this.#label;
  }
  get size() {
    return this.#cards.size;
  }
  get isEmpty() {
    return this.#cards.size === 0;
  }
  get cards() {
    return Array.from(this.#cards.values());
  }
  addCard(card) {
    this.#cards.set(this.#next_id, card);
    this.#next_id += 1;
  }
  getCard(index) {
    return this.cards[index];
  }
  removeCard(index) {
    const key = Array.from(this.#cards.keys())[index];
    const card = this.#cards.get(key);
    this.#cards.delete(key);
    return card;
  }
}

export { Card, Deck, Hand };
