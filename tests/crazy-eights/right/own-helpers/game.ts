import { Card, Deck, Hand as Holding } from './cards.js';

const HAND_SIZE = 5; /* @value handSize */
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);

export class Player {
  #name: string;
  #hand: Holding;

  constructor(name: string) {
    this.#name = name;
    this.#hand = new Holding(name);
  }

  get name(): string {
    return this.#name;
  }

  get hand(): Holding {
    return this.#hand;
  }

  get hasWon(): boolean {
    return this.#hand.isEmpty;
  }

  findMatch(topCard: Card): number {
    return [...this.#hand].findIndex((card) => card.matches(topCard));
  }

  takeMatch(topCard: Card): Card | null {
    const index = this.findMatch(topCard);
    return index === -1 ? null : this.#hand.removeCard(index);
  }

  score(): number {
    return sum(this.#hand.cards.map((card) => card.penalty));
  }
}

export class CrazyEights {
  #deck!: Deck;
  #discardPile!: Card[];
  #human: Player;
  #computer: Player;
  #currentPlayerIndex = 0;
  #turnsTaken = 0;

  constructor(humanName: string, computerName: string) {
    this.#human = new Player(humanName);
    this.#computer = new Player(computerName);
    this.setUp();
  }

  private setUp(): void {
    this.#deck = new Deck();
    this.#deck.shuffle();
    for (const player of this.#players) this.#deck.dealTo(player.hand, HAND_SIZE);
    this.#discardPile = [this.#deck.drawCard()];
  }

  get #players(): Player[] {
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

  get winner(): Player | undefined {
    return this.#players.find((player) => player.hasWon);
  }

  get isOver(): boolean {
    return this.winner !== undefined;
  }

  drawCard(): Card {
    if (this.drawPileSize === 0) this.#reshuffle();
    return this.#deck.drawCard();
  }

  playCard(card: Card): void {
    this.#discardPile.push(card);
    this.#currentPlayerIndex = ++this.#turnsTaken % this.#players.length;
  }

  computerTurn(): { played: Card; drawn: number; missed: Card[] } {
    const held = this.#computer.takeMatch(this.topCard);
    const missed: Card[] = [];
    let played = held ?? this.drawCard();
    while (!played.matches(this.topCard)) {
      missed.push(played);
      played = this.drawCard();
    }
    missed.forEach((card) => this.#computer.hand.addCard(card));
    this.playCard(played);
    return { played, drawn: held ? 0 : missed.length + 1, missed };
  }

  #reshuffle(): void {
    while (this.#discardPile.length > 1) this.#deck.addCards([this.#discardPile.shift()!]);
    this.#deck.shuffle();
  }
}
