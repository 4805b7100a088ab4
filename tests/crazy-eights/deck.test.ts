import { describe, expect, test } from 'vitest';
import { insideSandbox, show, worth } from '../../grader/suite/kit.js';
import { Deck } from '../../solution/crazy-eights/cards.js';
import { BY_RANK, BY_SUIT, card, cards, difference, draw, namesOf } from './helpers.js';

function emptyDeck() {
  const deck = new Deck();
  draw(deck, 52);
  return deck;
}

/** For each of `rounds` shuffles of these cards, one letter a card: its place before the shuffle. */
function shuffledOrders(deck, pile, rounds) {
  const letters = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';
  let orders = '';
  for (let round = 0; round < rounds; round++) {
    const copy = [];
    for (let i = 0; i < pile.length; i++) copy[i] = pile[i];
    deck.addCards(copy);
    deck.shuffle();
    for (let i = 0; i < pile.length; i++) {
      const drawn = deck.drawCard();
      let place = 0;
      while (place < pile.length && pile[place] !== drawn) place++;
      orders += place < pile.length ? letters[place] : '?';
    }
    orders += ' ';
  }
  return orders;
}

describe('Deck', () => {
  test(
    'Deck.size is 52 for a new deck',
    worth(1, 'It is a getter for the length of the array, which each new deck fills for itself.'),
    () => {
      expect(new Deck().size, 'For a new deck, size was').toBe(52);
      expect(new Deck().size, 'For a second new deck, size was').toBe(52);
    },
  );

  test(
    'Deck.drawCard returns the last card',
    worth(1.5, 'The top of the pile is the end of the array. Remember to return the card.'),
    () => expect(new Deck().drawCard(), 'For a new deck, drawCard() returned').toEqual(card('K♠')),
  );

  test(
    'Deck.drawCard takes the card off the deck',
    worth(1, 'Reading an element leaves it in the array. And does size count the array each time?'),
    () => {
      const deck = new Deck();
      const before = deck.size;
      draw(deck, 3);
      expect(deck.size, `After drawing 3 of ${show(before)} cards, size was`).toBe(before - 3);
    },
  );

  test(
    'Deck.constructor makes one Card for each suit and rank',
    worth(
      2,
      "Nest one loop in another, over the values and not the indices. Card's constructor takes the rank first.",
    ),
    () => {
      const wrong = difference(namesOf(draw(new Deck(), 52)), BY_SUIT);
      expect(wrong, `Drawing all of a new deck did not give each card once (${wrong}).`).toBe('');
    },
  );

  test(
    'Deck.constructor leaves the cards in order',
    worth(1, 'Follow Card.SUITS and Card.RANKS, add each card at the end, and do not shuffle.'),
    () => {
      const drawn = draw(new Deck(), 52).reverse();
      const order = show(drawn[1]) === BY_RANK[1] ? BY_RANK : BY_SUIT;
      expect(drawn, 'From bottom to top, a new deck held').toEqual(order.map(card));
    },
  );

  test(
    'Deck.constructor gives each deck its own cards',
    worth(0.5, 'An array that is static, or declared outside the class, is shared by every deck.'),
    () => {
      const [first, second] = [new Deck(), new Deck()];
      const before = first.size;
      second.drawCard();
      expect(first.size, "After a draw from another deck, this deck's size was").toBe(before);
    },
  );

  test(
    'Deck.isEmpty is true only when no card is left',
    worth(
      1.5,
      'Compare the length with 0 each time. In JavaScript an empty array is not falsy, and is not === [].',
    ),
    () => {
      const deck = new Deck();
      expect(deck.isEmpty, 'For a new deck, isEmpty was').toBe(false);
      draw(deck, 51);
      expect(deck.isEmpty, 'With one card left, isEmpty was').toBe(false);
      deck.drawCard();
      expect(deck.isEmpty, 'After drawing all 52 cards, isEmpty was').toBe(true);
    },
  );

  test(
    'Deck.addCards adds each of the cards',
    worth(
      1.5,
      'push() adds one element for each argument, so an array passed to it becomes one element. concat() changes nothing.',
    ),
    () => {
      const deck = new Deck();
      const before = deck.size;
      deck.addCards(cards('A♠ 7♦ K♣'));
      deck.addCards([]);
      expect(deck.size, `After adding 3 cards to ${show(before)}, size was`).toBe(before + 3);
    },
  );

  test(
    'Deck.addCards appends them in order',
    worth(
      1,
      'They go on the end of the array, in the order given, so the last of them is drawn first.',
    ),
    () => {
      const deck = new Deck();
      deck.addCards(cards('A♠ 7♦ K♣'));
      expect(draw(deck, 3), 'After addCards([A♠, 7♦, K♣]), three draws gave').toEqual(
        cards('K♣ 7♦ A♠'),
      );
    },
  );

  test(
    'Deck.shuffle keeps the same cards',
    worth(
      1.5,
      'A swap must not overwrite a card, and both indices must be whole numbers inside the array.',
    ),
    () => {
      const deck = new Deck();
      deck.shuffle();
      expect(deck.size, 'After shuffling a new deck, size was').toBe(new Deck().size);
      const wrong = difference(namesOf(draw(deck, 52)), namesOf(draw(new Deck(), 52)));
      expect(wrong, `After shuffling, a new deck did not hold the same cards (${wrong}).`).toBe('');
    },
  );

  test(
    'Deck.shuffle works on a deck of any size',
    worth(
      0.5,
      'During a game the deck is shuffled with fewer than 52 cards. Start from its real length.',
    ),
    () => {
      const deck = emptyDeck();
      deck.shuffle();
      expect(deck.size, 'After shuffling an empty deck, size was').toBe(0);
      deck.addCards([card('7♦')]);
      deck.shuffle();
      expect(deck.size, 'After shuffling a deck of one card, size was').toBe(1);
      expect(deck.drawCard(), 'After shuffling a deck of only 7♦, drawCard() returned').toEqual(
        card('7♦'),
      );
    },
  );

  test(
    'Deck.shuffle mixes the whole deck',
    worth(
      1.5,
      "Swap inside the deck's own array, not in a copy, and take each new index from Math.random().",
    ),
    () => {
      const deck = new Deck();
      const orders = insideSandbox(shuffledOrders, deck, draw(deck, 52), 20).trim().split(' ');
      // A fair shuffle fails this less than once in 10^12 runs.
      for (let place = 0; place < 52; place++) {
        const { size } = new Set(orders.map((order) => order[place]));
        const seen = `In 20 shuffles, place ${place + 1} from the top held only ${size} of the 52 cards.`;
        expect(size, seen).toBeGreaterThan(5);
      }
    },
  );

  test(
    'Deck.shuffle makes every order equally likely',
    worth(
      2,
      'Check the range of j: it must be able to equal i, and never exceed it. Check where the loop stops. Sorting by a coin flip is not fair.',
    ),
    () => {
      const [rounds, possible] = [6000, 24];
      const orders = insideSandbox(shuffledOrders, emptyDeck(), cards('A♠ 2♠ 3♠ 4♠'), rounds);
      const tally = new Map();
      for (const order of orders.trim().split(' ')) tally.set(order, (tally.get(order) ?? 0) + 1);
      const isWhole = (order) => [...order].sort().join('') === 'ABCD';
      const lost = 'After shuffling four cards, four draws did not give those four cards.';
      expect([...tally.keys()].every(isWhole), lost).toBe(true);

      const counts = [...tally.values(), ...Array(possible - tally.size).fill(0)];
      const fair = rounds / possible;
      const chiSquared = counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
      const seen =
        `In ${rounds} shuffles of four cards, each of the ${possible} orders should come up about ${fair} times. ` +
        `The commonest came up ${Math.max(...counts)} times, and the rarest ${Math.min(...counts)}.`;
      // A fair shuffle averages 23, and passes 80 three times in 10^8. Taking j from the whole
      // deck, the mildest of the usual mistakes, averages about 200.
      expect(chiSquared, seen).toBeLessThan(80);
    },
  );
});
