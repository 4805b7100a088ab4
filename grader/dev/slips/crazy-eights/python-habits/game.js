import { Deck, Hand } from './cards.js';

function card_value(rank) {
  if (rank === '8') return 20;
  if (['J', 'Q', 'K'].includes(rank)) return 10;
  if (rank === 'A') return 1;
  return parseInt(rank);
}

class Player {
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
  findMatch(top_card) {
    for (const [i, card] of this.hand.cards.entries()) {
      if (card.matches(top_card)) {
        return i;
      }
    }
    return -1;
  }
  score() {
    let total = 0;
    for (const card of this.hand.cards) {
      total += card_value(card.rank);
    }
    return total;
  }
}

class CrazyEights {
  #deck;
  #discardPile;
  #human;
  #computer;
  #currentPlayerIndex = 0;
  constructor(human_name, computer_name) {
    const deck = new Deck();
    deck.shuffle();
    const players = [new Player(human_name), new Player(computer_name)];
    for (const p of players) {
      while (p.hand.size < 5) p.hand.addCard(deck.drawCard());
    }
    [this.#human, this.#computer] = players;
    this.#discardPile = [deck.drawCard()];
    this.#deck = deck;
  }
  get human() {
    return this.#human;
  }
  get computer() {
    return this.#computer;
  }
  get topCard() {
    return this.#discardPile.slice(-1)[0];
  }
  get drawPileSize() {
    return this.#deck.size;
  }
  get currentPlayerIndex() {
    return this.#currentPlayerIndex;
  }
  get isOver() {
    return Math.min(this.human.hand.size, this.computer.hand.size) === 0;
  }
  drawCard() {
    if (this.drawPileSize === 0) this.#reshuffle();
    return this.#deck.drawCard();
  }
  playCard(card) {
    this.#discardPile.push(card);
    this.#currentPlayerIndex = this.#currentPlayerIndex === 0 ? 1 : 0;
  }
  computerTurn() {
    const me = this.computer;
    const result = { played: null, drawn: 0 };
    while (true) {
      const i = me.findMatch(this.topCard);
      if (i !== -1) {
        result.played = me.hand.removeCard(i);
        break;
      }
      me.hand.addCard(this.drawCard());
      result.drawn += 1;
    }
    this.playCard(result.played);
    return result;
  }
  #reshuffle() {
    const rest = this.#discardPile;
    this.#discardPile = [rest.pop()];
    this.#deck.addCards(rest);
    this.#deck.shuffle();
  }
}

export { Player, CrazyEights };
