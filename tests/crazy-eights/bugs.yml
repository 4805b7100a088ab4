# Model-written examples of common mistakes: edits to the solution, and the check that catches each.
# `npm run verify` grades them all. Each `replace` must occur exactly once in its file.

# Card

- name: numbers among the ranks
  file: cards.ts
  edits:
    - replace: "'2', '3', '4', '5', '6', '7', '8', '9', '10'"
      with: '2, 3, 4, 5, 6, 7, 8, 9, 10'
  caughtBy: Card.RANKS lists the thirteen ranks in order

- name: capitals in SUITS
  file: cards.ts
  edits:
    - replace: "['clubs', 'diamonds', 'hearts', 'spades']"
      with: "['Clubs', 'Diamonds', 'Hearts', 'Spades']"
  caughtBy: Card.SUITS lists the four suits in order

- name: a hollow heart
  file: cards.ts
  edits:
    - { replace: "'♥'", with: "'♡'" }
  caughtBy: Card.SUIT_SYMBOLS gives each suit its symbol

- name: this.rank = beside a getter
  file: cards.ts
  edits:
    - { replace: 'this.#rank = rank', with: 'this.rank = rank' }
  caughtBy: Card.constructor stores the rank and the suit

- name: the suit is given the rank
  file: cards.ts
  edits:
    - { replace: 'this.#suit = suit', with: 'this.#suit = rank' }
  caughtBy: Card.constructor stores the rank and the suit

- name: the rank getter returns itself
  file: cards.ts
  edits:
    - { replace: 'return this.#rank;', with: 'return this.rank;' }
  caughtBy: Card.rank gives the rank that the card was made with

- name: the rank getter spells out the ace
  file: cards.ts
  edits:
    - { replace: 'return this.#rank;', with: "return this.#rank === 'A' ? 'Ace' : this.#rank;" }
  caughtBy: Card.rank gives the rank that the card was made with

- name: suit is a method
  file: cards.ts
  edits:
    - { replace: 'get suit()', with: 'suit()' }
  caughtBy: Card.suit gives the suit that the card was made with

- name: matches wants both suit and rank
  file: cards.ts
  edits:
    - { replace: 'other.suit || this', with: 'other.suit && this' }
  caughtBy: Card.matches accepts a card of the same suit

- name: matches forgets the rank
  file: cards.ts
  edits:
    - { replace: 'this.#rank === other.rank || ', with: '' }
  caughtBy: Card.matches accepts a card of the same rank

- name: matches compares with the number 8
  file: cards.ts
  edits:
    - { replace: "=== '8'", with: '=== 8' }
  caughtBy: Card.matches lets an eight be played on anything

- name: matches makes either eight wild
  file: cards.ts
  edits:
    - { replace: "=== '8'", with: "=== '8' || other.rank === '8'" }
  caughtBy: Card.matches does not let just anything be played on an eight

- name: matches compares a suit with itself
  file: cards.ts
  edits:
    - { replace: 'other.suit', with: 'this.suit' }
  caughtBy: Card.matches refuses a card of another suit and rank

- name: toString reads a static from this
  file: cards.ts
  edits:
    - { replace: 'Card.SUIT_SYMBOLS[', with: 'this.SUIT_SYMBOLS[' }
  caughtBy: Card.toString gives the rank and then the symbol

- name: tostring with a small s
  file: cards.ts
  edits:
    - { replace: 'toString()', with: 'tostring()' }
  caughtBy: Card.toString gives the rank and then the symbol

- name: a syntax error in Card
  file: cards.ts
  edits:
    - { replace: 'return this.#suit === other.suit', with: 'return this.#suit === other suit' }
  caughtBy: Card.matches accepts a card of the same suit

# Deck

- name: the deck's array is never made
  file: cards.ts
  edits:
    - { replace: "top. */\n  #cards: Card[] = [];", with: "top. */\n  #cards: Card[];" }
  caughtBy: Deck.constructor makes one Card for each suit and rank

- name: the deck's size is always 52
  file: cards.ts
  edits:
    - replace: "left. */\n  get size(): number {\n    return this.#cards.length"
      with: "left. */\n  get size(): number {\n    return 52"
  caughtBy: Deck.size is 52 for a new deck, and then counts the cards left

- name: for…in over the ranks
  file: cards.ts
  edits:
    - { replace: 'rank of Card', with: 'rank in Card' }
  caughtBy: Deck.constructor makes one Card for each suit and rank

- name: the deck gives each card its suit first
  file: cards.ts
  edits:
    - { replace: 'new Card(rank, suit)', with: 'new Card(suit, rank)' }
  caughtBy: Deck.constructor makes one Card for each suit and rank

- name: a new deck shuffles itself
  file: cards.ts
  edits:
    - { replace: "suit));\n      }\n    }", with: "suit));\n      }\n    }\n    this.shuffle();" }
  caughtBy: Deck.constructor leaves the cards in order

- name: all decks share a static array
  file: cards.ts
  edits:
    - replace: "top. */\n  #cards: Card[] = [];"
      with: "top. */\n  static #all: Card[] = [];\n  #cards = Deck.#all;"
    - { replace: '  constructor() {', with: "  constructor() {\n    this.#cards.length = 0;" }
  caughtBy: Deck.constructor gives each deck its own cards

- name: isEmpty compares with []
  file: cards.ts
  edits:
    - { replace: ".length === 0;\n  }\n\n  /** Appends", with: " === [];\n  }\n\n  /** Appends" }
  caughtBy: Deck.isEmpty is true only when no card is left

- name: drawCard takes the first card
  file: cards.ts
  edits:
    - { replace: '.pop()', with: '.shift()' }
  caughtBy: Deck.drawCard returns the last card

- name: drawCard leaves the card on the deck
  file: cards.ts
  edits:
    - { replace: '.pop()', with: '.at(-1)' }
  caughtBy: Deck.drawCard takes the card off the deck

- name: push(cards) without the spread
  file: cards.ts
  edits:
    - { replace: 'push(...cards)', with: 'push(cards)' }
  caughtBy: Deck.addCards adds each of the cards

- name: addCards adds at the bottom
  file: cards.ts
  edits:
    - { replace: 'push(...cards)', with: 'unshift(...cards)' }
  caughtBy: Deck.addCards appends them in order

- name: no semicolon before the swap
  file: cards.ts
  edits:
    - { replace: '(i + 1));', with: '(i + 1))' }
  caughtBy: Deck.shuffle keeps the same cards

- name: a swap with no spare variable
  file: cards.ts
  edits:
    - replace: '[this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];'
      with: "this.#cards[i] = this.#cards[j];\n      this.#cards[j] = this.#cards[i];"
  caughtBy: Deck.shuffle keeps the same cards

- name: the shuffle starts past the end
  file: cards.ts
  edits:
    - { replace: 'length - 1; i > 0', with: 'length; i > 0' }
  caughtBy: Deck.shuffle keeps the same cards

- name: the shuffle counts with an undeclared i
  file: cards.ts
  edits:
    - { replace: 'let i = this', with: 'i = this' }
  caughtBy: Deck.shuffle keeps the same cards

- name: the shuffle always starts at 51
  file: cards.ts
  edits:
    - { replace: 'this.#cards.length - 1; i > 0', with: '51; i > 0' }
  caughtBy: Deck.shuffle works on a deck of any size

- name: the shuffle works on a copy
  file: cards.ts
  edits:
    - replace: '[this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];'
      with: "const copy = [...this.#cards];\n      [copy[i], copy[j]] = [copy[j], copy[i]];"
  caughtBy: Deck.shuffle mixes the whole deck

- name: a biased shuffle, by * i
  file: cards.ts
  edits:
    - { replace: '* (i + 1)', with: '* i' }
  caughtBy: Deck.shuffle makes every order equally likely

- name: a biased shuffle, with j from the whole deck
  file: cards.ts
  edits:
    - { replace: '* (i + 1)', with: '* this.#cards.length' }
  caughtBy: Deck.shuffle makes every order equally likely

- name: a biased shuffle, with i and j over the whole deck
  file: cards.ts
  edits:
    - { replace: '* (i + 1)', with: '* this.#cards.length' }
    - { replace: 'i > 0', with: 'i >= 0' }
  caughtBy: Deck.shuffle makes every order equally likely

- name: a biased shuffle, by Math.round
  file: cards.ts
  edits:
    - { replace: 'floor(Math.random() * (i + 1))', with: 'round(Math.random() * i)' }
  caughtBy: Deck.shuffle makes every order equally likely

- name: a biased shuffle, which stops a step early
  file: cards.ts
  edits:
    - { replace: 'i > 0', with: 'i > 1' }
  caughtBy: Deck.shuffle makes every order equally likely

- name: a biased shuffle, which sorts by coin flips
  file: cards.ts
  edits:
    - replace: "for (let i = this.#cards.length - 1; i > 0; i--) {\n      const j = Math.floor(Math.random() * (i + 1));\n      [this.#cards[i], this.#cards[j]] = [this.#cards[j], this.#cards[i]];\n    }"
      with: 'this.#cards.sort(() => Math.random() - 0.5);'
  caughtBy: Deck.shuffle makes every order equally likely

# Hand

- name: all hands share a static label
  file: cards.ts
  edits:
    - { replace: '#label: string', with: 'static #label: string' }
    - { replace: 'this.#label = label', with: 'Hand.#label = label' }
    - { replace: 'return this.#label', with: 'return Hand.#label' }
  caughtBy: Hand.constructor makes an empty hand with the label

- name: all hands share a static array
  file: cards.ts
  edits:
    - replace: "first. */\n  #cards: Card[] = [];"
      with: "first. */\n  static #all: Card[] = [];\n  #cards = Hand.#all;"
  caughtBy: Hand.constructor gives each hand its own cards

- name: the hand's size reads .size of an array
  file: cards.ts
  edits:
    - replace: "holds. */\n  get size(): number {\n    return this.#cards.length"
      with: "holds. */\n  get size(): number {\n    return this.#cards.size"
  caughtBy: Hand.size is 0 for a new hand, and then counts its cards

- name: isEmpty takes an empty array for false
  file: cards.ts
  edits:
    - replace: "this.#cards.length === 0;\n  }\n\n  /** A shallow"
      with: "!this.#cards;\n  }\n\n  /** A shallow"
  caughtBy: Hand.isEmpty is true only when the hand holds no card

- name: isEmpty is a flag that only addCard sets
  file: cards.ts
  edits:
    - replace: "this.#cards.length === 0;\n  }\n\n  /** A shallow"
      with: "this.#isNew;\n  }\n\n  #isNew = true;\n\n  /** A shallow"
    - { replace: 'push(card);', with: "push(card);\n    this.#isNew = false;" }
  caughtBy: Hand.isEmpty is true again once the last card is removed

- name: cards gives the array itself
  file: cards.ts
  edits:
    - { replace: '[...this.#cards]', with: 'this.#cards' }
  caughtBy: Hand.cards is a copy

- name: cards copies the Card objects too
  file: cards.ts
  edits:
    - replace: '[...this.#cards]'
      with: 'this.#cards.map((card) => new Card(card.rank, card.suit))'
  caughtBy: Hand.cards gives the cards in the order that they were added

- name: addCard adds to the copy
  file: cards.ts
  edits:
    - { replace: '#cards.push(card)', with: 'cards.push(card)' }
  caughtBy: Hand.addCard puts the card at the end of the hand

- name: addCard adds at the front
  file: cards.ts
  edits:
    - { replace: '#cards.push(card)', with: '#cards.unshift(card)' }
  caughtBy: Hand.addCard puts the card at the end of the hand

- name: getCard counts from 1
  file: cards.ts
  edits:
    - { replace: '[index]', with: '[index - 1]' }
  caughtBy: Hand.getCard returns the card at an index

- name: getCard takes the card out
  file: cards.ts
  edits:
    - { replace: 'this.#cards[index]', with: 'this.removeCard(index)' }
  caughtBy: Hand.getCard leaves the card in the hand

- name: splice without [0]
  file: cards.ts
  edits:
    - { replace: 'splice(index, 1)[0]', with: 'splice(index, 1)' }
  caughtBy: Hand.removeCard returns the card that it removes

- name: removeCard always takes the first card
  file: cards.ts
  edits:
    - { replace: 'splice(index, 1)', with: 'splice(0, 1)' }
  caughtBy: Hand.removeCard returns the card that it removes

- name: removeCard splices the copy
  file: cards.ts
  edits:
    - { replace: '#cards.splice', with: 'cards.splice' }
  caughtBy: Hand.removeCard takes out that card and no other

# Player

- name: the name getter returns itself
  file: game.ts
  edits:
    - { replace: 'return this.#name', with: 'return this.name' }
  caughtBy: Player.name gives the name that the player was made with

- name: the hand has no label
  file: game.ts
  edits:
    - { replace: 'new Hand(name)', with: 'new Hand()' }
  caughtBy: Player.constructor stores the name, and makes an empty Hand labeled with it

- name: hand gives a new Hand each time
  file: game.ts
  edits:
    - { replace: 'return this.#hand;', with: 'return new Hand(this.#name);' }
  caughtBy: Player.hand is the player's own Hand

- name: findMatch gives the card
  file: game.ts
  edits:
    - { replace: 'findIndex', with: 'find' }
  caughtBy: Player.findMatch gives the index of the first match

- name: findMatch has no -1
  file: game.ts
  edits:
    - replace: 'return this.#hand.cards.findIndex((card) => card.matches(topCard));'
      with: 'for (const [i, card] of this.#hand.cards.entries()) if (card.matches(topCard)) return i;'
  caughtBy: Player.findMatch gives -1 when nothing matches

- name: findMatch asks the wrong way around
  file: game.ts
  edits:
    - { replace: 'card.matches(topCard)', with: 'topCard.matches(card)' }
  caughtBy: Player.findMatch treats an eight as wild only in the hand

- name: findMatch takes the card out
  file: game.ts
  edits:
    - { replace: 'return this.#hand.cards.findIndex', with: 'const i = this.#hand.cards.findIndex' }
    - replace: 'matches(topCard));'
      with: "matches(topCard));\n    if (i >= 0) this.#hand.removeCard(i);\n    return i;"
  caughtBy: Player.findMatch leaves the hand alone

- name: score joins strings
  file: game.ts
  edits:
    - { replace: 'parseInt(rank, 10)', with: 'rank' }
  caughtBy: Player.score counts a number card as its number

- name: rank === 'J' || 'Q' || 'K'
  file: game.ts
  edits:
    - { replace: "rank === 'Q' || rank === 'K'", with: "'Q' || 'K'" }
  caughtBy: Player.score counts a number card as its number

- name: an eight scores 8
  file: game.ts
  edits:
    - { replace: "rank === '8'", with: 'rank === 8' }
  caughtBy: Player.score gives an eight its penalty

- name: an ace is looked for as '1'
  file: game.ts
  edits:
    - { replace: "rank === 'A'", with: "rank === '1'" }
  caughtBy: Player.score gives J, Q, K and an ace their penalties

- name: score returns inside its loop
  file: game.ts
  edits:
    - replace: "      }\n    }\n    return total;"
      with: "      }\n      return total;\n    }\n    return 0;"
  caughtBy: Player.score adds up the whole hand

# CrazyEights

- name: the names are swapped
  file: game.ts
  edits:
    - replace: '(humanName: string, computerName: string)'
      with: '(computerName: string, humanName: string)'
  caughtBy: CrazyEights.constructor makes two Players with the names given

- name: both players get the human's name
  file: game.ts
  edits:
    - { replace: 'new Player(computerName)', with: 'new Player(humanName)' }
  caughtBy: CrazyEights.constructor makes two Players with the names given

- name: one card too many is dealt
  file: game.ts
  edits:
    - { replace: 'round <', with: 'round <=' }
  caughtBy: CrazyEights.constructor deals a full hand to each player

- name: the new deck is not shuffled
  file: game.ts
  edits:
    - { replace: "new Deck();\n    this.#deck.shuffle();", with: 'new Deck();' }
  caughtBy: CrazyEights.constructor shuffles before it deals

- name: the first discard comes from another deck
  file: game.ts
  edits:
    - { replace: '[this.#deck.drawCard()]', with: '[new Deck().drawCard()]' }
  caughtBy: CrazyEights.constructor gives each game one deck of its own

- name: the first discard is played with playCard
  file: game.ts
  edits:
    - replace: "[this.#deck.drawCard()];\n    this.#currentPlayerIndex = 0;"
      with: "[];\n    this.#currentPlayerIndex = 0;\n    this.playCard(this.#deck.drawCard());"
  caughtBy: CrazyEights.constructor turns up one card, and lets the human start

- name: computer gives the human
  file: game.ts
  edits:
    - { replace: 'return this.#computer;', with: 'return this.#human;' }
  caughtBy: CrazyEights.computer is the computer's Player

- name: topCard is the first discard
  file: game.ts
  edits:
    - { replace: '[this.#discardPile.length - 1]', with: '[0]' }
  caughtBy: CrazyEights.topCard is the last card of the discard pile

- name: topCard reads past the end
  file: game.ts
  edits:
    - { replace: '[this.#discardPile.length - 1]', with: '[this.#discardPile.length]' }
  caughtBy: CrazyEights.topCard is the last card of the discard pile

- name: topCard pops
  file: game.ts
  edits:
    - { replace: '[this.#discardPile.length - 1]', with: '.pop()!' }
  caughtBy: CrazyEights.topCard is the last card of the discard pile

- name: drawPileSize reads the length of a Deck
  file: game.ts
  edits:
    - { replace: '#deck.size', with: '#deck.length' }
  caughtBy: CrazyEights.drawPileSize counts the cards left to draw

- name: isOver wants both hands empty
  file: game.ts
  edits:
    - { replace: 'isEmpty || this', with: 'isEmpty && this' }
  caughtBy: CrazyEights.isOver is true once either hand is empty

- name: a getter is called with ()
  file: game.ts
  edits:
    - { replace: '#deck.isEmpty', with: '#deck.isEmpty()' }
  caughtBy: CrazyEights.drawCard takes one card from the draw pile

- name: drawCard has no return
  file: game.ts
  edits:
    - { replace: 'return this.#deck.drawCard();', with: 'this.#deck.drawCard();' }
  caughtBy: CrazyEights.drawCard takes one card from the draw pile

- name: drawCard puts the card in a hand
  file: game.ts
  edits:
    - replace: 'return this.#deck.drawCard();'
      with: "const card = this.#deck.drawCard();\n    this.#human.hand.addCard(card);\n    return card;"
  caughtBy: CrazyEights.drawCard changes no hand, and does not pass the turn

- name: drawCard never refills
  file: game.ts
  edits:
    - { replace: 'this.#reshuffle();', with: '' }
  caughtBy: CrazyEights.drawCard refills the draw pile only when it is empty

- name: the turn counts upward
  file: game.ts
  edits:
    - { replace: '= 1 - this.#currentPlayerIndex;', with: '+= 1;' }
  caughtBy: CrazyEights.playCard passes the turn

- name: playCard checks the move
  file: game.ts
  edits:
    - replace: 'this.#discardPile.push(card);'
      with: "if (!card.matches(this.topCard)) return;\n    this.#discardPile.push(card);"
  caughtBy: CrazyEights.playCard does not check the move

- name: playCard throws on an illegal move
  file: game.ts
  edits:
    - replace: 'this.#discardPile.push(card);'
      with: "if (!card.matches(this.topCard)) throw new Error('Illegal move');\n    this.#discardPile.push(card);"
  caughtBy: CrazyEights.playCard does not check the move

- name: playCard adds at the bottom
  file: game.ts
  edits:
    - { replace: '#discardPile.push(card)', with: '#discardPile.unshift(card)' }
  caughtBy: CrazyEights.playCard puts the card on top of the discards

- name: playCard takes the card from the hand
  file: game.ts
  edits:
    - replace: 'this.#discardPile.push(card);'
      with: "this.#discardPile.push(card);\n    const index = this.#human.hand.cards.indexOf(card);\n    if (index >= 0) this.#human.hand.removeCard(index);"
  caughtBy: CrazyEights.playCard takes no card from a hand

- name: the reshuffle loses the top card
  file: game.ts
  edits:
    - { replace: '= [top]', with: '= []' }
  caughtBy: CrazyEights.#reshuffle keeps the top discard

- name: the reshuffle adds no cards
  file: game.ts
  edits:
    - { replace: 'this.#deck.addCards(this.#discardPile.slice(0, -1));', with: '' }
  caughtBy: CrazyEights.#reshuffle moves all the other discards into the deck

- name: the reshuffle doubles the top card
  file: game.ts
  edits:
    - { replace: '.slice(0, -1)', with: '' }
  caughtBy: CrazyEights.#reshuffle moves all the other discards into the deck

- name: the reshuffle leaves the discards
  file: game.ts
  edits:
    - { replace: 'this.#discardPile = [top];', with: '' }
  caughtBy: CrazyEights.#reshuffle leaves only the top card in the discard pile

- name: the reshuffle does not shuffle
  file: game.ts
  edits:
    - { replace: "[top];\n    this.#deck.shuffle();", with: '[top];' }
  caughtBy: CrazyEights.#reshuffle shuffles the refilled deck

- name: computerTurn returns only the card
  file: game.ts
  edits:
    - { replace: 'return { played, drawn }', with: 'return played' }
  caughtBy: CrazyEights.computerTurn plays the first match in its hand

- name: computerTurn leaves the card in the hand
  file: game.ts
  edits:
    - { replace: 'hand.removeCard(', with: 'hand.getCard(' }
  caughtBy: CrazyEights.computerTurn takes the played card out of its hand

- name: computerTurn does not pass the turn
  file: game.ts
  edits:
    - { replace: 'this.playCard(played)', with: 'this.#discardPile.push(played)' }
  caughtBy: CrazyEights.computerTurn discards the card and passes the turn

- name: computerTurn draws only once
  file: game.ts
  edits:
    - { replace: 'while (this', with: 'if (this' }
  caughtBy: CrazyEights.computerTurn draws until a card matches

- name: computerTurn tries a drawn card the wrong way around
  file: game.ts
  edits:
    - replace: 'while (this.#computer.findMatch(this.topCard) === -1)'
      with: "let index = this.#computer.findMatch(this.topCard);\n    while (index === -1)"
    - replace: 'hand.addCard(this.drawCard());'
      with: "const card = this.drawCard();\n      hand.addCard(card);\n      if (this.topCard.matches(card)) index = hand.size - 1;"
    - { replace: 'removeCard(this.#computer.findMatch(this.topCard))', with: 'removeCard(index)' }
  caughtBy: CrazyEights.computerTurn draws until a card matches

- name: computerTurn passes over a drawn eight
  file: game.ts
  edits:
    - replace: 'while (this.#computer.findMatch(this.topCard) === -1)'
      with: "let index = this.#computer.findMatch(this.topCard);\n    while (index === -1)"
    - replace: 'hand.addCard(this.drawCard());'
      with: "const card = this.drawCard();\n      hand.addCard(card);\n      if (card.suit === this.topCard.suit || card.rank === this.topCard.rank) index = hand.size - 1;"
    - { replace: 'removeCard(this.#computer.findMatch(this.topCard))', with: 'removeCard(index)' }
  caughtBy: CrazyEights.computerTurn draws until a card matches

- name: drawn leaves out the played card
  file: game.ts
  edits:
    - replace: 'return { played, drawn }'
      with: 'return { played, drawn: Math.max(drawn - 1, 0) }'
  caughtBy: CrazyEights.computerTurn counts every card that it draws

- name: computerTurn throws the misses away
  file: game.ts
  edits:
    - replace: 'hand.addCard(this.drawCard());'
      with: "const card = this.drawCard();\n      if (card.matches(this.topCard)) hand.addCard(card);"
  caughtBy: CrazyEights.computerTurn keeps the drawn cards that miss

- name: computerTurn calls the deck's drawCard
  file: game.ts
  edits:
    - { replace: 'addCard(this.drawCard())', with: 'addCard(this.#deck.drawCard())' }
  caughtBy: CrazyEights.computerTurn keeps drawing through a long run of misses and a refill

- name: computerTurn gives up after ten draws
  file: game.ts
  edits:
    - { replace: '=== -1) {', with: '=== -1 && drawn < 10) {' }
  caughtBy: CrazyEights.computerTurn keeps drawing through a long run of misses and a refill

- name: a new game deals from two decks
  file: game.ts
  edits:
    - replace: 'computer.hand.addCard(this.#deck.drawCard())'
      with: 'computer.hand.addCard(new Deck().drawCard())'
  caughtBy: CrazyEights keeps all 52 cards through games with refills

- name: isOver is settled when the game starts
  file: game.ts
  edits:
    - replace: "this.#human.hand.isEmpty || this.#computer.hand.isEmpty;\n  }"
      with: "this.#isOver;\n  }\n\n  #isOver = false;"
  caughtBy: CrazyEights plays whole games by the rules

# Rules

- name: 'an underscore for a # field'
  file: cards.ts
  edits:
    - { replace: '#label: string', with: '_label: string' }
    - { replace: 'this.#label = label', with: 'this._label = label' }
    - { replace: 'return this.#label', with: 'return this._label' }
  caughtBy: 'Hand keeps its private members private with #'

- name: Deck is not exported
  file: cards.ts
  edits:
    - { replace: 'export class Deck', with: 'class Deck' }
  caughtBy: Deck is exported by name

- name: Card is the default export
  file: cards.ts
  edits:
    - { replace: 'export class Card', with: 'export default class Card' }
  caughtBy: Card is exported by name

- name: isEmpty is a method
  file: cards.ts
  edits:
    - { replace: "is left. */\n  get isEmpty", with: "is left. */\n  isEmpty" }
  caughtBy: Deck has the members that the diagram shows

- name: a parameter has no type
  file: cards.ts
  edits:
    - { replace: 'addCard(card: Card)', with: 'addCard(card)' }
  caughtBy: cards.ts or .js is sound in strict mode

- name: a type error is hidden by a comment
  file: cards.ts
  edits:
    - replace: '    return this.#cards[index];'
      with: "    // @ts-ignore\n    return this.#cards.at(index);"
  caughtBy: cards.ts or .js is sound in strict mode

- name: "TypeScript's private for a # method"
  file: game.ts
  edits:
    - { replace: 'this.#reshuffle()', with: 'this.reshuffle()' }
    - { replace: '#reshuffle(): void', with: 'private reshuffle(): void' }
  caughtBy: 'CrazyEights keeps its private members private with #'
