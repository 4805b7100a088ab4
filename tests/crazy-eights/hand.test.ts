import { describe, expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { Hand } from '../../solution/crazy-eights/cards.js';
import { card, cards, fill, sizeOf } from './helpers.js';

const HELD = 'A♠ 7♦ K♣';
const threeCards = () => fill(new Hand('North'), HELD);

describe('Hand', () => {
  test(
    'Hand.label gives the label that the hand was made with',
    worth(
      1,
      'The constructor stores its argument in a # field of this hand, and the getter returns that field.',
    ),
    () => {
      const [north, south] = [new Hand('North'), new Hand('South')];
      expect(south.label, "For new Hand('South'), label was").toBe('South');
      expect(north.label, "After making 'North' and then 'South', the first label was").toBe(
        'North',
      );
    },
  );

  test(
    'Hand.size is 0 for a new hand',
    worth(1, 'It is a getter for the length of an array, which must exist from the start.'),
    () => expect(new Hand('North').size, 'For a new hand, size was').toBe(0),
  );

  test(
    'Hand.addCard makes the hand one card bigger',
    worth(1.5, "Add to the hand's # array itself. The cards getter gives only a copy of it."),
    () => {
      const hand = new Hand('North');
      for (const [index, each] of cards(HELD).entries()) {
        hand.addCard(each);
        expect(hand.size, `After adding ${index + 1} of ${HELD}, size was`).toBe(index + 1);
      }
    },
  );

  test(
    'Hand.constructor gives each hand its own cards',
    worth(1, 'An array that is static, or declared outside the class, is shared by every hand.'),
    () => {
      const [north, south] = [new Hand('North'), new Hand('South')];
      const before = sizeOf(south);
      north.addCard(card('7♦'));
      expect(south.size, "After adding a card to another hand, this hand's size was").toBe(before);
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
    worth(
      1.5,
      'The getter returns an array of the cards themselves, and addCard puts each new one at the end.',
    ),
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
      'Returning the # array lets the caller change it. Make a new array with the same elements, each time.',
    ),
    () => {
      const hand = threeCards();
      const before = [...hand.cards];
      // A frozen copy refuses the change, which leaves the hand alone too.
      Reflect.set(hand.cards, 0, card('2♥'));
      const seen = `With the hand ${HELD}, after hand.cards[0] = 2♥, cards was`;
      expect(hand.cards, seen).toEqual(before);
    },
  );

  test(
    'Hand.getCard returns the card at an index',
    worth(1, 'Indices start at 0, and the result is one card, not an array.'),
    () => {
      for (const [index, each] of cards(HELD).entries()) {
        const seen = `With the hand ${HELD}, getCard(${index}) returned`;
        expect(threeCards().getCard(index), seen).toEqual(each);
      }
    },
  );

  test(
    'Hand.getCard leaves the card in the hand',
    worth(0.5, 'It only reads. splice(), pop() and shift() all change the array.'),
    () => {
      const hand = threeCards();
      const before = sizeOf(hand);
      hand.getCard(1);
      expect(hand.size, `With the hand ${HELD}, after getCard(1), size was`).toBe(before);
    },
  );

  test(
    'Hand.removeCard returns the card that it removes',
    worth(2, 'splice() always returns an array, even for one element.'),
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
        const rest = [...hand.cards].toSpliced(index, 1);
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
