// Arrow functions as methods, computed statics, "use strict", tabs, and no semicolons.
"use strict"

export class Card {
	static RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ")
	static SUIT_SYMBOLS = { clubs: "♣", diamonds: "♦", hearts: "♥", spades: "♠" }
	static SUITS = Object.keys(this.SUIT_SYMBOLS)
	#rank
	#suit

	constructor(rank, suit) {
		;[this.#rank, this.#suit] = [rank, suit]
	}

	get rank() {
		return this.#rank
	}
	get suit() {
		return this.#suit
	}

	matches = (other) => this.rank === "8" || this.rank === other.rank || this.suit === other.suit
	toString = () => this.rank + this.constructor.SUIT_SYMBOLS[this.suit]
}

export class Deck {
	#cards = []

	constructor() {
		Card.SUITS.forEach((suit) => this.addCards(Card.RANKS.map((rank) => new Card(rank, suit))))
	}

	get size() {
		return this.#cards.length
	}
	get isEmpty() {
		return this.size === 0
	}

	addCards = (cards) => this.#cards.push(...cards)
	drawCard = () => this.#cards.pop()
	shuffle = () => {
		this.#cards.forEach((_, i, cards) => {
			const j = (Math.random() * (i + 1)) | 0
			;[cards[i], cards[j]] = [cards[j], cards[i]]
		})
		return this
	}
}

export class Hand {
	#label
	#cards = []

	constructor(label = "Hand") {
		this.#label = label
	}

	get label() {
		return this.#label
	}
	get size() {
		return this.#cards.length
	}
	get isEmpty() {
		return this.size === 0
	}
	get cards() {
		return Array.from(this.#cards)
	}

	addCard = (card) => this.#cards.push(card)
	getCard = (index) => this.#cards[index]
	removeCard = (index) => this.#cards.splice(index, 1).pop()
}
