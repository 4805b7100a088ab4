"use strict"
import * as cards from "./cards.js"

export class Player {
	#name
	#hand

	constructor(name) {
		this.#name = name
		this.#hand = new cards.Hand(name)
	}

	get name() {
		return this.#name
	}
	get hand() {
		return this.#hand
	}

	findMatch = (topCard) => this.hand.cards.findIndex((card) => card.matches(topCard))
	score = () =>
		this.hand.cards
			.map(({ rank }) => {
				const place = cards.Card.RANKS.indexOf(rank) + 1
				if (place === 8) return 20 /* @value eightPoints */
				return place > 10
					? 10 /* @value facePoints */
					: place > 1
						? place
						: 1 /* @value acePoints */
			})
			.reduce((a, b) => a + b, 0)
}

export class CrazyEights {
	#deck = new cards.Deck()
	#discardPile
	#human
	#computer
	#currentPlayerIndex = 0

	constructor(humanName, computerName) {
		this.#deck.shuffle()
		const players = [computerName, humanName].map((name) => new Player(name))
		;[this.#computer, this.#human] = players
		for (let dealt = 0; dealt / 2 < 5 /* @value handSize */; dealt++)
			players[dealt % 2].hand.addCard(this.drawCard())
		this.#discardPile = [this.drawCard()]
	}

	get human() {
		return this.#human
	}
	get computer() {
		return this.#computer
	}
	get topCard() {
		return this.#discardPile.slice(-1)[0]
	}
	get drawPileSize() {
		return this.#deck.size
	}
	get currentPlayerIndex() {
		return this.#currentPlayerIndex
	}
	get isOver() {
		return !(this.human.hand.size && this.computer.hand.size)
	}

	drawCard = () => {
		if (this.#deck.isEmpty) this.#reshuffle()
		return this.#deck.drawCard()
	}

	playCard = (card) => {
		this.#discardPile = [...this.#discardPile, card]
		this.#currentPlayerIndex ^= 1
	}

	computerTurn = (drawn = 0) => {
		const index = this.computer.findMatch(this.topCard)
		if (index < 0) {
			this.computer.hand.addCard(this.drawCard())
			return this.computerTurn(drawn + 1)
		}
		this.playCard(this.computer.hand.removeCard(index))
		return { played: this.topCard, drawn }
	}

	#reshuffle = () => {
		const [top, ...rest] = this.#discardPile.reverse()
		this.#discardPile = [top]
		this.#deck.addCards(rest)
		this.#deck.shuffle()
	}
}
