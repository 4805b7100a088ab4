import { Card, Deck, Hand } from './cards.js';

/** Someone in the game: a name and a hand. */
export class Player {
  /** What the player is called. */
  // TODO: declare the private field #name here, of type string.

  /** The cards that the player holds. */
  // TODO: declare the private field #hand here, of type Hand.

  /** Makes a player with a new, empty hand that is labeled with the name. */
  constructor(name: string) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.constructor');
  }

  /** The player's name. */
  get name(): string {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.name');
  }

  /** The player's own Hand, not a copy. */
  get hand(): Hand {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.hand');
  }

  /**
   * The index of the first card in the hand that can be played on `topCard`, or -1 if none can.
   * The hand does not change.
   */
  findMatch(topCard: Card): number {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.findMatch');
  }

  /**
   * The penalty points for the cards in the hand, added up: 20 for an eight; 10 for a J, Q or K;
   * 1 for an ace; and its number for any other card. The hand does not change.
   */
  score(): number {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Player.score');
  }
}

/** One game between a person and the computer. */
export class CrazyEights {
  /** The draw pile. */
  // TODO: declare the private field #deck here, of type Deck.

  /** The cards played so far. The last is on top. */
  // TODO: declare the private field #discardPile here, of type Card[].

  /** Player 0. */
  // TODO: declare the private field #human here, of type Player.

  /** Player 1. */
  // TODO: declare the private field #computer here, of type Player.

  /** Whose turn it is. */
  // TODO: declare the private field #currentPlayerIndex here, of type number.

  /**
   * Shuffles a new deck, makes both players, deals 5 cards to each, and turns one more card up
   * to start the discard pile. The human goes first.
   */
  constructor(humanName: string, computerName: string) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.constructor');
  }

  /** The human's Player. */
  get human(): Player {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.human');
  }

  /** The computer's Player. */
  get computer(): Player {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.computer');
  }

  /** The last card of the discard pile, which stays there. */
  get topCard(): Card {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.topCard');
  }

  /** How many cards the deck holds. */
  get drawPileSize(): number {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.drawPileSize');
  }

  /** 0 on the human's turn, 1 on the computer's. */
  get currentPlayerIndex(): number {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.currentPlayerIndex');
  }

  /** Whether either player's hand is empty. */
  get isOver(): boolean {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.isOver');
  }

  /**
   * Takes one card from the deck and returns it, calling `#reshuffle()` first if the deck is
   * empty. The card goes into no hand, and the turn does not pass.
   */
  drawCard(): Card {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.drawCard');
  }

  /**
   * Puts `card` on the discard pile and passes the turn. It neither checks the move nor takes the
   * card from a hand: its caller does both.
   */
  playCard(card: Card): void {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.playCard');
  }

  /**
   * Plays the computer's turn. It takes the card that `findMatch` finds out of its hand. With no
   * such card, it calls this game's `drawCard()` until a drawn card matches, and keeps the misses
   * in its hand. It plays the card with `playCard()`. In the result, `played` is that card, and
   * `drawn` counts every card drawn, the played one included: 0 if the hand held a match.
   */
  computerTurn(): { played: Card; drawn: number } {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.computerTurn');
  }

  /** Keeps the top discard, moves all the other discards into the deck, and shuffles the deck. */
  #reshuffle(): void {
    // TODO: replace the throw with your code.
    throw new Error('TODO: CrazyEights.#reshuffle');
  }
}
