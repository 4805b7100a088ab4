import { Card, Deck, Hand } from './cards.js';

const SPECIAL = new Map([
  ['A', 1],
  ['8', 20],
  ['J', 10],
  ['Q', 10],
  ['K', 10],
]);

function penalty(card: Card): number {
  return SPECIAL.get(card.rank) ?? Number(card.rank);
}

export class Player {
  #name: string;
  #hand: Hand;

  constructor(name: string) {
    this.#hand = new Hand(name);
    this.#name = name;
  }

  get name(): string {
    return this.#name;
  }

  get hand(): Hand {
    return this.#hand;
  }

  findMatch(topCard: Card): number {
    const playable = this.#hand.cards.map((card) => card.matches(topCard));
    return playable.indexOf(true);
  }

  score(): number {
    const points = this.#hand.cards.map(penalty);
    return points.reduce((sum, each) => sum + each, 0);
  }
}

export class CrazyEights {
  #deck = new Deck();
  #discardPile: Card[] = [];
  #human: Player;
  #computer: Player;
  #currentPlayerIndex = 0;

  constructor(humanName: string, computerName: string) {
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    this.#deck.shuffle();
    this.#players().forEach(({ hand }) => {
      const dealt = Array.from({ length: 5 }, () => this.drawCard());
      dealt.forEach((card) => hand.addCard(card));
    });
    this.#discardPile = [this.drawCard()];
  }

  #players(): Player[] {
    return [this.#human, this.#computer];
  }

  get human(): Player {
    return this.#human;
  }

  get computer(): Player {
    return this.#computer;
  }

  get topCard(): Card {
    return this.#discardPile.at(-1)!;
  }

  get drawPileSize(): number {
    return this.#deck.size;
  }

  get currentPlayerIndex(): number {
    return this.#currentPlayerIndex;
  }

  get isOver(): boolean {
    return this.#players().some((player) => player.hand.isEmpty);
  }

  drawCard(): Card {
    if (this.#deck.isEmpty) this.#reshuffle();
    return this.#deck.drawCard();
  }

  playCard(card: Card): void {
    this.#discardPile = [...this.#discardPile, card];
    this.#currentPlayerIndex = (this.#currentPlayerIndex + 1) % 2;
  }

  computerTurn(): { played: Card; drawn: number } {
    const drawn = this.#drawUntilMatch(0);
    const index = this.#computer.findMatch(this.topCard);
    const played = this.#computer.hand.removeCard(index);
    this.playCard(played);
    return { played, drawn };
  }

  #drawUntilMatch(soFar: number): number {
    if (this.#computer.findMatch(this.topCard) !== -1) return soFar;
    this.#computer.hand.addCard(this.drawCard());
    return this.#drawUntilMatch(soFar + 1);
  }

  #reshuffle(): void {
    const under = this.#discardPile.splice(0, this.#discardPile.length - 1);
    this.#deck.addCards(under);
    this.#deck.shuffle();
  }
}
