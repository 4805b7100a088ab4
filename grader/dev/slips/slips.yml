# Forty submissions with one slip each, as edits to the right programs beside this file. They are
# model-written and model-labelled, and none is a real student's work. The faults that they showed
# are fixed, so they are no longer new to the grader. To measure it on new work, write new ones.
#
# `lines` is the guilty line of the edited file. Where a statement is missing, or a slip spans two
# lines, either counts. `throwsThere` marks a slip that throws an error on a guilty line.

- name: strings are compared with equals
  file: crazy-eights/java-habits/cards.js
  replace: 'this.#suit == other.suit'
  with: 'this.#suit.equals(other.suit)'
  lines: [26]
  throwsThere: true

- name: the inner loop counts with the outer bound
  file: crazy-eights/java-habits/cards.js
  replace: 'j < Card.RANKS.length'
  with: 'j < Card.SUITS.length'
  lines: [48]

- name: a cast to int is left out
  file: crazy-eights/java-habits/cards.js
  replace: 'Math.floor(Math.random() * n)'
  with: 'Math.random() * n'
  lines: [82]

- name: the swap reads the cell that it has just written
  file: crazy-eights/java-habits/cards.js
  replace: 'this.#cards[b] = temp;'
  with: 'this.#cards[b] = this.#cards[a];'
  lines: [91]

- name: the walk along the list starts at the dummy head
  file: crazy-eights/java-habits/cards.js
  replace: 'let curr = this.#cards.next;'
  with: 'let curr = this.#cards;'
  lines: [128]

- name: only the local variable is moved past the node
  file: crazy-eights/java-habits/cards.js
  replace: "const prev = this.#nodeBefore(index);\n    const target = prev.next;\n    prev.next = target.next;"
  with: "let prev = this.#nodeBefore(index);\n    const target = prev.next;\n    prev = target.next;"
  lines: [149]

- name: a case has no break
  file: crazy-eights/java-habits/game.js
  replace: "sum = sum + 20;\n          break;"
  with: 'sum = sum + 20;'
  lines: [42, 43]

- name: the search goes on after a match
  file: crazy-eights/java-habits/game.js
  replace: "found = i;\n        break;"
  with: 'found = i;'
  lines: [26]

- name: a method is called without this
  file: crazy-eights/java-habits/game.js
  replace: 'choice = this.drawCard();'
  with: 'choice = drawCard();'
  lines: [134]
  throwsThere: true

- name: index 0 counts as no match
  file: crazy-eights/java-habits/game.js
  replace: 'idx >= 0'
  with: 'idx > 0'
  lines: [130]

- name: a second if undoes the first
  file: crazy-eights/java-habits/game.js
  replace: "    } else {\n      this.#currentPlayerIndex = 0;"
  with: "    }\n    if (this.#currentPlayerIndex == 1) {\n      this.#currentPlayerIndex = 0;"
  lines: [122]

- name: a template has a hole without its dollar sign
  file: crazy-eights/functional/cards.ts
  replace: '${symbol}'
  with: '{symbol}'
  lines: [36]

- name: map leaves the suits nested
  file: crazy-eights/functional/cards.ts
  replace: 'SUITS.flatMap('
  with: 'SUITS.map('
  lines: [45]

- name: the result of concat is dropped
  file: crazy-eights/functional/cards.ts
  replace: 'this.#cards = this.#cards.concat(cards);'
  with: 'this.#cards.concat(cards);'
  lines: [57]

- name: filter keeps the card that should go
  file: crazy-eights/functional/cards.ts
  replace: 'i !== index'
  with: 'i === index'
  lines: [108]

- name: an arrow function has braces and no return
  file: crazy-eights/functional/game.ts
  replace: '(card) => card.matches(topCard)'
  with: '(card) => { card.matches(topCard); }'
  lines: [33]

- name: reduce has no first value
  file: crazy-eights/functional/game.ts
  replace: 'sum + each, 0)'
  with: 'sum + each)'
  lines: [39]
  throwsThere: true

- name: a Map is read with square brackets
  file: crazy-eights/functional/game.ts
  replace: 'SPECIAL.get(card.rank)'
  with: 'SPECIAL[card.rank]'
  lines: [12]

- name: one drawn card fills the whole hand
  file: crazy-eights/functional/game.ts
  replace: 'Array.from({ length: 5 }, () => this.drawCard())'
  with: 'new Array<Card>(5).fill(this.drawCard())'
  lines: [55]

- name: the recursive call gets the count before it grows
  file: crazy-eights/functional/game.ts
  replace: '(soFar + 1)'
  with: '(soFar++)'
  lines: [110]

- name: a range stops one short
  file: crazy-eights/python-habits/cards.js
  replace: 'range(2, 11)'
  with: 'range(2, 10)'
  lines: [13]

- name: a division is taken to be whole
  file: crazy-eights/python-habits/cards.js
  replace: 'Math.floor(n / 13)'
  with: 'n / 13'
  lines: [41]

- name: an object is made without new
  file: crazy-eights/python-habits/game.js
  replace: 'new Hand(name)'
  with: 'Hand(name)'
  lines: [15]
  throwsThere: true

- name: the index is taken for the key
  file: crazy-eights/python-habits/cards.js
  replace: 'this.#cards.delete(key);'
  with: 'this.#cards.delete(index);'
  lines: [96]

- name: in is used to search a list
  file: crazy-eights/python-habits/game.js
  replace: "['J', 'Q', 'K'].includes(rank)"
  with: "rank in ['J', 'Q', 'K']"
  lines: [5]

- name: the search gives up at the first miss
  file: crazy-eights/python-habits/game.js
  replace: "        return i;\n      }\n    }\n    return -1;"
  with: "        return i;\n      } else {\n        return -1;\n      }\n    }\n    return -1;"
  lines: [27, 28]

- name: the last element is read at -1
  file: crazy-eights/python-habits/game.js
  replace: '.slice(-1)[0]'
  with: '[-1]'
  lines: [64]

- name: a field is read through self
  file: crazy-eights/python-habits/game.js
  replace: 'const me = this.computer;'
  with: 'const me = self.computer;'
  lines: [84]
  throwsThere: true

- name: a row is filled before it is made
  file: scrabble/java-habits/scrabble.ts
  replace: "      this.grid[r] = [];\n"
  with: ''
  lines: [20, 22]
  throwsThere: true

- name: a local variable hides the flag
  file: scrabble/java-habits/scrabble.ts
  replace: '      success = true;'
  with: '      let success = true;'
  lines: [36]

- name: the inner loop steps the outer counter
  file: scrabble/java-habits/scrabble.ts
  replace: 'j < this.cols; j++'
  with: 'j < this.cols; i++'
  lines: [56]

- name: a style is written with an equals sign
  file: scrabble/java-habits/scrabble.ts
  replace: "'padding: 4px'"
  with: "'padding = 4px'"
  lines: [59]

- name: the loop goes on while either condition holds
  file: scrabble/java-habits/scrabble.ts
  replace: 'remaining > 0 && tileBag'
  with: 'remaining > 0 || tileBag'
  lines: [80]

- name: length is called as a method
  file: scrabble/java-habits/scrabble.ts
  replace: 'tileIndex >= this.hand.length'
  with: 'tileIndex >= this.hand.length()'
  lines: [95]
  throwsThere: true

- name: a condition assigns
  file: scrabble/java-habits/scrabble.ts
  replace: "const ok = board.placeTile(row, col, chosen);\n    if (ok == true)"
  with: "let ok = board.placeTile(row, col, chosen);\n    if (ok = true)"
  lines: [100]

- name: an assignment is written backwards
  file: scrabble/functional/scrabble.js
  replace: 'this.points = points;'
  with: 'points = this.points;'
  lines: [18]

- name: 'a selector has no #'
  file: scrabble/functional/scrabble.js
  replace: "'#board'"
  with: "'board'"
  lines: [41]
  throwsThere: true

- name: the rows are passed as one array
  file: scrabble/functional/scrabble.js
  replace: 'replaceChildren(...views)'
  with: 'replaceChildren(views)'
  lines: [41]

- name: pop is named and not called
  file: scrabble/functional/scrabble.js
  replace: 'tileBag.pop())'
  with: 'tileBag.pop)'
  lines: [55]

- name: =+ is written for +=
  file: scrabble/functional/scrabble.js
  replace: 'this.score += tile'
  with: 'this.score =+ tile'
  lines: [64]
