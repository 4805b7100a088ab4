import { Card, Deck, Hand } from './cards';

export class Player {
  #name: string;
  #hand: Hand;

  constructor(name: string) {
    this.#name = name;
    this.#hand = new Hand(this.#name);
  }

  get name() {
    return this.#name;
  }

  get hand() {
    return this.#hand;
  }

  findMatch(topCard: Card) {
    for (let i = 0; i < this.hand.size; i++) {
      if (this.hand.getCard(i).matches(topCard)) {
        return i;
      }
    }
    return -1;
  }

  score() {
    let points = 0;
    for (let i = 0; i < this.hand.size; i++) {
      const rank = this.hand.getCard(i).rank;
      switch (rank) {
        case '8':
          points += 20; /* @value eightPoints */
          break;
        case 'J':
        case 'Q':
        case 'K':
          points += 10; /* @value facePoints */
          break;
        case 'A':
          points += 1; /* @value acePoints */
          break;
        default:
          points += parseInt(rank);
      }
    }
    return points;
  }
}

export class CrazyEights {
  #deck = new Deck();
  #discardPile: Card[] = [];
  #human: Player;
  #computer: Player;
  #currentPlayerIndex = 0;

  constructor(humanName: string, computerName: string) {
    this.#deck.shuffle();
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    for (let i = 0; i < 5 /* @value handSize */; i++) {
      this.#human.hand.addCard(this.drawCard());
    }
    for (let i = 0; i < 5 /* @value handSize */; i++) {
      this.#computer.hand.addCard(this.drawCard());
    }
    this.#discardPile.push(this.drawCard());
  }

  get human() {
    return this.#human;
  }

  get computer() {
    return this.#computer;
  }

  get topCard() {
    return this.#discardPile[this.#discardPile.length - 1];
  }

  get drawPileSize() {
    return this.#deck.size;
  }

  get currentPlayerIndex() {
    return this.#currentPlayerIndex;
  }

  get isOver() {
    return this.human.hand.size == 0 || this.computer.hand.size == 0;
  }

  drawCard() {
    if (this.#deck.size == 0) {
      this.#reshuffle();
    }
    return this.#deck.drawCard();
  }

  playCard(card: Card) {
    this.#discardPile.push(card);
    this.#currentPlayerIndex = (this.#currentPlayerIndex + 1) % 2;
  }

  computerTurn() {
    const index = this.#computer.findMatch(this.topCard);
    if (index != -1) {
      const card = this.#computer.hand.removeCard(index);
      this.playCard(card);
      return { played: card, drawn: 0 };
    }
    let drawn = 0;
    while (true) {
      const card = this.drawCard();
      drawn++;
      if (card.matches(this.topCard)) {
        this.playCard(card);
        return { drawn: drawn, played: card };
      }
      this.#computer.hand.addCard(card);
    }
  }

  #reshuffle() {
    const top = this.#discardPile.pop()!;
    this.#deck.addCards(this.#discardPile);
    this.#discardPile.length = 0;
    this.#discardPile.push(top);
    this.#deck.shuffle();
  }
}
