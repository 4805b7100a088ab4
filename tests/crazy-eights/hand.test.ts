import { describe, expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { Hand } from '../../solution/crazy-eights/cards.js';
import { card, cards, fill } from './helpers.js';

const HELD = 'A♠ 7♦ K♣';
const threeCards = () => fill(new Hand('North'), HELD);

describe('Hand', () => {
  test(
    'Hand.constructor makes an empty hand with the label',
    worth(1, 'The label goes in a # field of this hand, and the cards start as an empty array.'),
    () => {
      const [north, south] = [new Hand('North'), new Hand('South')];
      expect(south.label, "For new Hand('South'), label was").toBe('South');
      expect(north.label, "After making 'North' and then 'South', the first label was").toBe(
        'North',
      );
      expect(north.size, 'For a new hand, size was').toBe(0);
    },
  );

  test(
    'Hand.label gives the label that the hand was made with',
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      for (const label of ['North', 'South']) {
        expect(new Hand(label).label, `For new Hand('${label}'), label was`).toBe(label);
      }
    },
  );

  test(
    'Hand.size is 0 for a new hand, and then counts its cards',
    worth(1, 'It is a getter that returns the length that the array has now.'),
    () => {
      const hand = new Hand('North');
      expect(hand.size, 'For a new hand, size was').toBe(0);
      expect(fill(hand, HELD).size, `With the hand ${HELD}, size was`).toBe(3);
      hand.removeCard(0);
      expect(hand.size, 'After removing 1 of 3 cards, size was').toBe(2);
    },
  );

  test(
    'Hand.addCard puts the card at the end of the hand',
    worth(
      1.5,
      "Add the card itself to the end of the hand's # array. The cards getter gives only a copy of that array.",
    ),
    () => {
      const [hand, added] = [new Hand('North'), cards(HELD)];
      for (const [index, each] of added.entries()) {
        hand.addCard(each);
        expect(hand.size, `After adding ${index + 1} of ${HELD}, size was`).toBe(index + 1);
      }
      expect(hand.cards, `After adding ${HELD}, cards was`).toEqual(added);
      expect(hand.cards[0], `After adding ${HELD}, cards[0] was`).toBe(added[0]);
    },
  );

  test(
    'Hand.constructor gives each hand its own cards',
    worth(0.5, 'An array that is static, or declared outside the class, is shared by every hand.'),
    () => {
      const [north, south] = [new Hand('North'), new Hand('South')];
      north.addCard(card('7♦'));
      expect(south.size, "After adding a card to another hand, this hand's size was").toBe(0);
    },
  );

  test(
    'Hand.isEmpty is true only when the hand holds no card',
    worth(
      1,
      'Compare the length with 0 each time. In JavaScript an empty array is not falsy, and is not === [].',
    ),
    () => {
      const hand = new Hand('North');
      expect(hand.isEmpty, 'For a new hand, isEmpty was').toBe(true);
      expect(fill(hand, '7♦').isEmpty, 'With the hand 7♦, isEmpty was').toBe(false);
      expect(fill(hand, 'K♣').isEmpty, 'With the hand 7♦ K♣, isEmpty was').toBe(false);
    },
  );

  test(
    'Hand.cards gives the cards in the order that they were added',
    worth(1.5, 'The getter returns an array of the same Card objects, in the same order.'),
    () => {
      const hand = new Hand('North');
      expect(hand.cards, 'For a new hand, cards was').toEqual([]);
      const added = cards(HELD);
      for (const each of added) hand.addCard(each);
      expect(hand.cards, `After adding ${HELD}, cards was`).toEqual(added);
      expect(hand.cards[0], `After adding ${HELD}, cards[0] was`).toBe(added[0]);
    },
  );

  test(
    'Hand.cards is a copy',
    worth(
      1.5,
      'Return a new array with the same elements, each time. Returning the # array itself lets the caller change it.',
    ),
    () => {
      const hand = threeCards();
      // A frozen copy refuses the change, which leaves the hand alone too.
      Reflect.set(hand.cards, 0, card('2♥'));
      const seen = `With the hand ${HELD}, after hand.cards[0] = 2♥, cards was`;
      expect(hand.cards, seen).toEqual(cards(HELD));
    },
  );

  test(
    'Hand.getCard returns the card at an index',
    worth(1, 'Return the one card at that index. Indices start at 0.'),
    () => {
      for (const [index, each] of cards(HELD).entries()) {
        const seen = `With the hand ${HELD}, getCard(${index}) returned`;
        expect(threeCards().getCard(index), seen).toEqual(each);
      }
    },
  );

  test(
    'Hand.getCard leaves the card in the hand',
    worth(
      0.5,
      'It returns the card, and only reads the array. splice(), pop() and shift() all change it.',
    ),
    () => {
      const hand = threeCards();
      const given = `With the hand ${HELD},`;
      expect(hand.getCard(1), `${given} getCard(1) returned nothing.`).toBeDefined();
      expect(hand.cards, `${given} after getCard(1), cards was`).toEqual(cards(HELD));
    },
  );

  test(
    'Hand.removeCard returns the card that it removes',
    worth(
      2,
      'Return the card that was at that index. splice() gives an array of what it removed, even for one element.',
    ),
    () => {
      for (const index of [1, 0, 2]) {
        const seen = `With the hand ${HELD}, removeCard(${index}) returned`;
        expect(threeCards().removeCard(index), seen).toEqual(cards(HELD)[index]);
      }
    },
  );

  test(
    'Hand.removeCard takes out that card and no other',
    worth(
      1.5,
      'splice() takes a start and a count. slice() changes nothing, delete leaves a hole, and the cards getter gives only a copy.',
    ),
    () => {
      const held = `${HELD} 7♠`;
      for (const index of [1, 0, 3]) {
        const hand = fill(new Hand('North'), held);
        const rest = cards(held).toSpliced(index, 1);
        hand.removeCard(index);
        const seen = `With the hand ${held}, after removeCard(${index}),`;
        expect(hand.cards, `${seen} cards was`).toEqual(rest);
        expect(hand.size, `${seen} size was`).toBe(3);
      }
    },
  );

  test(
    'Hand.isEmpty is true again once the last card is removed',
    worth(0.5, 'A stored answer goes out of date. Work it out from the array each time.'),
    () => {
      const hand = fill(new Hand('North'), '7♦');
      hand.removeCard(0);
      expect(hand.isEmpty, 'With the hand 7♦, after removeCard(0), isEmpty was').toBe(true);
    },
  );
});
