import { Card, Deck, Hand } from './cards.js';

export class Player {
  #name: string;
  #hand: Hand;

  constructor(name: string) {
    this.#name = name;
    this.#hand = new Hand(name);
  }

  get name(): string {
    return this.#name;
  }

  get hand(): Hand {
    return this.#hand;
  }

  findMatch(topCard: Card): number {
    let found = -1;
    for (const [index, card] of this.#hand.cards.entries()) {
      if (found === -1 && card.matches(topCard)) found = index;
    }
    console.log(this.#name, 'found', found);
    return found;
  }

  score(): number {
    let total = 0;
    this.#hand.cards.forEach((card: Card) => {
      if (card.rank === '8') total += 20; /* @value eightPoints */
      else if (card.rank === 'A') total += 1; /* @value acePoints */
      else total += isNaN(Number(card.rank)) ? 10 /* @value facePoints */ : Number(card.rank);
      console.log('total so far: %d', total);
    });
    return total;
  }
}

export class CrazyEights {
  #deck: Deck;
  #discardPile: Card[] = [];
  #human: Player;
  #computer: Player;
  #currentPlayerIndex: number;

  constructor(humanName: string, computerName: string) {
    this.#deck = new Deck();
    this.#deck.shuffle();
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    for (let i = 1; i <= 5 /* @value handSize */; i++) {
      this.#human.hand.addCard(this.#deck.drawCard());
      this.#computer.hand.addCard(this.#deck.drawCard());
    }
    // playCard passes the turn, to the human.
    this.#currentPlayerIndex = 1;
    this.playCard(this.#deck.drawCard());
    console.log(this);
  }

  get human(): Player {
    return this.#human;
  }

  get computer(): Player {
    return this.#computer;
  }

  get topCard(): Card {
    return this.#discardPile[this.#discardPile.length - 1];
  }

  get drawPileSize(): number {
    return this.#deck.size;
  }

  get currentPlayerIndex(): number {
    return this.#currentPlayerIndex;
  }

  get isOver(): boolean {
    return this.#human.hand.isEmpty || this.#computer.hand.isEmpty;
  }

  drawCard(): Card {
    if (this.#deck.isEmpty) this.#reshuffle();
    return this.#deck.drawCard();
  }

  playCard(card: Card): void {
    this.#discardPile.push(card);
    this.#currentPlayerIndex = this.#currentPlayerIndex ? 0 : 1;
  }

  computerTurn(): { played: Card; drawn: number } {
    console.group('computer');
    const { hand } = this.#computer;
    const before = hand.size;
    let index = this.#computer.findMatch(this.topCard);
    if (index === -1) {
      do {
        hand.addCard(this.drawCard());
        index = hand.size - 1;
      } while (!hand.getCard(index).matches(this.topCard));
    }
    const result = { played: hand.getCard(index), drawn: hand.size - before };
    this.playCard(result.played);
    hand.removeCard(index);
    console.groupEnd();
    return result;
  }

  #reshuffle(): void {
    console.warn('reshuffling', this.#discardPile);
    const top = this.topCard;
    this.#deck.addCards(this.#discardPile.filter((card) => card !== top));
    this.#deck.shuffle();
    this.#discardPile = [top];
  }
}

function tryIt(): void {
  const game = new CrazyEights('me', 'it');
  game.playCard(game.human.hand.removeCard(0));
  console.log(game.computerTurn(), game.drawPileSize, game.computer.score());
}
tryIt();
