import { Deck, Hand } from './cards.js';

const HAND_SIZE = 5;

export class Player {
  #name;
  #hand;

  constructor(name) {
    this.#name = name;
    this.#hand = new Hand(name);
  }

  get name() {
    return this.#name;
  }

  get hand() {
    return this.#hand;
  }

  findMatch(topCard) {
    let found = -1;
    for (let i = 0; i < this.#hand.size; i++) {
      if (this.#hand.getCard(i).matches(topCard)) {
        found = i;
        break;
      }
    }
    return found;
  }

  score() {
    let sum = 0;
    for (let i = 0; i < this.#hand.size; i++) {
      const r = this.#hand.getCard(i).rank;
      switch (r) {
        case 'A':
          sum = sum + 1;
          break;
        case '8':
          sum = sum + 20;
          break;
        case 'J':
        case 'Q':
        case 'K':
          sum = sum + 10;
          break;
        default:
          sum = sum + parseInt(r);
      }
    }
    return sum;
  }
}

export class CrazyEights {
  #deck;
  #discardPile;
  #human;
  #computer;
  #currentPlayerIndex;

  constructor(humanName, computerName) {
    this.#deck = new Deck();
    this.#deck.shuffle();
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    this.#deal(this.#human);
    this.#deal(this.#computer);
    this.#discardPile = [];
    this.#discardPile.push(this.#deck.drawCard());
    this.#currentPlayerIndex = 0;
  }

  #deal(p) {
    for (let i = 1; i <= HAND_SIZE; i++) {
      p.hand.addCard(this.#deck.drawCard());
    }
  }

  get human() {
    return this.#human;
  }

  get computer() {
    return this.#computer;
  }

  get topCard() {
    const n = this.#discardPile.length;
    return this.#discardPile[n - 1];
  }

  get drawPileSize() {
    return this.#deck.size;
  }

  get currentPlayerIndex() {
    return this.#currentPlayerIndex;
  }

  get isOver() {
    if (this.#human.hand.size == 0) return true;
    if (this.#computer.hand.size == 0) return true;
    return false;
  }

  drawCard() {
    if (this.#deck.size == 0) {
      this.#reshuffle();
    }
    const c = this.#deck.drawCard();
    return c;
  }

  playCard(card) {
    this.#discardPile.push(card);
    if (this.#currentPlayerIndex == 0) {
      this.#currentPlayerIndex = 1;
    } else {
      this.#currentPlayerIndex = 0;
    }
  }

  computerTurn() {
    let numDrawn = 0;
    let choice;
    const idx = this.#computer.findMatch(this.topCard);
    if (idx >= 0) {
      choice = this.#computer.hand.removeCard(idx);
    } else {
      do {
        choice = this.drawCard();
        numDrawn++;
        if (!choice.matches(this.topCard)) {
          this.#computer.hand.addCard(choice);
        }
      } while (!choice.matches(this.topCard));
    }
    this.playCard(choice);
    return { played: choice, drawn: numDrawn };
  }

  #reshuffle() {
    const keep = this.#discardPile.pop();
    this.#deck.addCards(this.#discardPile);
    this.#discardPile = [];
    this.#discardPile.push(keep);
    this.#deck.shuffle();
  }
}
