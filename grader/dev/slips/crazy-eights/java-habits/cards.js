export class Card {
  static RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', '10', 'J', 'Q', 'K'];
  static SUITS = ['clubs', 'diamonds', 'hearts', 'spades'];
  static SUIT_SYMBOLS = { clubs: '♣', diamonds: '♦', hearts: '♥', spades: '♠' };

  #rank;
  #suit;

  constructor(theRank, theSuit) {
    this.#rank = theRank;
    this.#suit = theSuit;
  }

  get rank() {
    return this.#rank;
  }

  get suit() {
    return this.#suit;
  }

  matches(other) {
    let result = false;
    if (this.#rank == '8') {
      result = true;
    } else if (this.#suit == other.suit) {
      result = true;
    } else if (this.#rank == other.rank) {
      result = true;
    }
    return result;
  }

  toString() {
    let str = '';
    str += this.#rank;
    str += Card.SUIT_SYMBOLS[this.#suit];
    return str;
  }
}

export class Deck {
  #cards;

  constructor() {
    this.#cards = [];
    for (let i = 0; i < Card.SUITS.length; i++) {
      for (let j = 0; j < Card.RANKS.length; j++) {
        const c = new Card(Card.RANKS[j], Card.SUITS[i]);
        this.#cards.push(c);
      }
    }
  }

  get size() {
    return this.#cards.length;
  }

  get isEmpty() {
    if (this.#cards.length == 0) {
      return true;
    } else {
      return false;
    }
  }

  addCards(cards) {
    for (let k = 0; k < cards.length; k++) {
      this.#cards.push(cards[k]);
    }
  }

  drawCard() {
    const last = this.#cards[this.#cards.length - 1];
    this.#cards.pop();
    return last;
  }

  shuffle() {
    let n = this.#cards.length;
    while (n > 1) {
      const r = Math.floor(Math.random() * n);
      n--;
      this.#swap(n, r);
    }
  }

  #swap(a, b) {
    const temp = this.#cards[a];
    this.#cards[a] = this.#cards[b];
    this.#cards[b] = temp;
  }
}

// same as the linked list from data structures
class ListNode {
  constructor(data) {
    this.data = data;
    this.next = null;
  }
}

export class Hand {
  #label;
  #cards;
  #count;

  constructor(label) {
    this.#label = label;
    this.#cards = new ListNode(null); // dummy head
    this.#count = 0;
  }

  get label() {
    return this.#label;
  }

  get size() {
    return this.#count;
  }

  get isEmpty() {
    return this.#count == 0;
  }

  get cards() {
    const arr = [];
    let curr = this.#cards.next;
    while (curr != null) {
      arr.push(curr.data);
      curr = curr.next;
    }
    return arr;
  }

  addCard(card) {
    const tail = this.#nodeBefore(this.#count);
    tail.next = new ListNode(card);
    this.#count++;
  }

  getCard(index) {
    return this.#nodeBefore(index).next.data;
  }

  removeCard(index) {
    const prev = this.#nodeBefore(index);
    const target = prev.next;
    prev.next = target.next;
    this.#count--;
    return target.data;
  }

  #nodeBefore(index) {
    let node = this.#cards;
    for (let i = 0; i < index; i++) {
      node = node.next;
    }
    return node;
  }
}
