import { Card, Deck, Hand } from './cards.js';

const FACE = 10; /* @value facePoints */
const PENALTIES = new Map(
  Object.entries({
    A: 1 /* @value acePoints */,
    8: 20 /* @value eightPoints */,
    J: FACE,
    Q: FACE,
    K: FACE,
  }),
);

function requireCard(value) {
  if (!(value instanceof Card)) throw new TypeError('Not a card');
}

export const Player = class {
  #name;
  #hand;

  constructor(name) {
    if (typeof name !== 'string' || !name) throw new TypeError('A player needs a name');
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
    requireCard(topCard);
    return this.#hand.cards.findIndex((card) => card.matches(topCard));
  }

  score() {
    let total = 0;
    for (const { rank } of this.#hand.cards) total += PENALTIES.get(rank) ?? Number.parseInt(rank);
    return total;
  }
};

export class CrazyEights {
  #deck = new Deck();
  #discardPile = [];
  #human;
  #computer;
  #currentPlayerIndex = 0;

  constructor(humanName, computerName) {
    if (humanName === computerName) throw new Error('The players need different names');
    this.#deck.shuffle();
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    for (let round = 0; round < 5 /* @value handSize */; round++) {
      this.#computer.hand.addCard(this.#deck.drawCard());
      this.#human.hand.addCard(this.#deck.drawCard());
    }
    this.#discardPile.push(this.#deck.drawCard());
  }

  get human() {
    return this.#human;
  }

  get computer() {
    return this.#computer;
  }

  get topCard() {
    if (this.#discardPile.length === 0) throw new Error('Nothing has been turned up');
    return this.#discardPile.at(-1);
  }

  get drawPileSize() {
    return this.#deck.size;
  }

  get currentPlayerIndex() {
    return this.#currentPlayerIndex;
  }

  get isOver() {
    return this.#human.hand.isEmpty || this.#computer.hand.isEmpty;
  }

  drawCard() {
    if (this.isOver) throw new Error('The game is over');
    if (this.#deck.isEmpty) this.#reshuffle();
    return this.#deck.drawCard();
  }

  playCard(card) {
    requireCard(card);
    this.#discardPile.push(card);
    this.#currentPlayerIndex = Number(!this.#currentPlayerIndex);
  }

  computerTurn() {
    if (this.isOver) throw new Error('The game is over');
    if (this.#currentPlayerIndex !== 1) throw new Error("It is the human's turn");
    for (let drawn = 0; drawn <= 52; drawn++) {
      const index = this.#computer.findMatch(this.topCard);
      if (index >= 0) {
        const played = this.#computer.hand.removeCard(index);
        this.playCard(played);
        return { played, drawn };
      }
      this.#computer.hand.addCard(this.drawCard());
    }
    throw new Error('The game is blocked');
  }

  #reshuffle() {
    if (this.#discardPile.length < 2) throw new Error('There is nothing to reshuffle');
    const top = this.#discardPile.pop();
    this.#deck.addCards(this.#discardPile);
    this.#discardPile = [top];
    this.#deck.shuffle();
  }
}
