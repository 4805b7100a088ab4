import { type Card, Deck, Hand } from './cards.ts';
import type { Rank } from './cards.ts';

enum Seat {
  Human,
  Computer,
}

interface Turn {
  readonly played: Card;
  readonly drawn: number;
}

class Player {
  static readonly #PENALTIES: Partial<Record<Rank, number>> = {
    8: 20 /* @value eightPoints */,
    J: 10 /* @value facePoints */,
    Q: 10 /* @value facePoints */,
    K: 10 /* @value facePoints */,
    A: 1 /* @value acePoints */,
  };
  readonly #name: string;
  readonly #hand: Hand;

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
    return this.#hand.cards.map((card) => card.matches(topCard)).indexOf(true);
  }

  score(): number {
    return this.#hand.cards.reduce((sum, { rank }) => sum + (Player.#PENALTIES[rank] ?? +rank), 0);
  }
}

class CrazyEights {
  readonly #deck: Deck = new Deck();
  readonly #discardPile: Card[] = [];
  readonly #human: Player;
  readonly #computer: Player;
  #currentPlayerIndex: Seat = Seat.Human;

  constructor(humanName: string, computerName: string) {
    this.#deck.shuffle();
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    for (const { hand } of [this.#computer, this.#human]) {
      while (hand.size < 5 /* @value handSize */) hand.addCard(this.#deck.drawCard() as Card);
    }
    this.#discardPile.push(this.#deck.drawCard() as Card);
  }

  get human(): Player {
    return this.#human;
  }

  get computer(): Player {
    return this.#computer;
  }

  get topCard(): Card {
    return this.#discardPile.at(-1) as Card;
  }

  get drawPileSize(): number {
    return this.#deck.size;
  }

  get currentPlayerIndex(): Seat {
    return this.#currentPlayerIndex;
  }

  get isOver(): boolean {
    return [this.#human, this.#computer].some(({ hand }) => hand.isEmpty);
  }

  drawCard(): Card | undefined {
    if (this.#deck.isEmpty) this.#reshuffle();
    return this.#deck.drawCard();
  }

  playCard(card: Card): void {
    this.#discardPile.push(card);
    this.#currentPlayerIndex = this.#currentPlayerIndex === Seat.Human ? Seat.Computer : Seat.Human;
  }

  computerTurn(): Turn {
    const { hand } = this.#computer;
    const index = this.#computer.findMatch(this.topCard);
    let played = index < 0 ? undefined : hand.removeCard(index);
    let drawn = 0;
    while (!played) {
      const card = this.drawCard() as Card;
      drawn += 1;
      if (card.matches(this.topCard)) played = card;
      else hand.addCard(card);
    }
    this.playCard(played);
    return Object.freeze({ played, drawn });
  }

  #reshuffle(): void {
    this.#deck.addCards(this.#discardPile.splice(0, this.#discardPile.length - 1));
    this.#deck.shuffle();
  }
}

export { CrazyEights, Player };
