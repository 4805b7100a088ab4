import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { Hand } from '../../solution/crazy-eights/cards.js';
import { Player } from '../../solution/crazy-eights/game.js';
import { card, cards, fill } from './helpers.js';

function holding(names) {
  const player = new Player('North');
  fill(player.hand, names);
  return player;
}

function expectFound(held, top, index) {
  const seen = `With ${held ? `the hand ${held}` : 'an empty hand'}, findMatch(${top}) returned`;
  expect(holding(held).findMatch(card(top)), seen).toBe(index);
}

function expectScore(held, points) {
  const seen = `With ${held ? `the hand ${held}` : 'an empty hand'}, score() returned`;
  expect(holding(held).score(), seen).toBe(points);
}

describe('Player', () => {
  test(
    'Player.name gives the name that the player was made with',
    worth(
      1,
      'The constructor stores its argument in a # field of this player, and the getter returns that field.',
    ),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      expect(south.name, "For new Player('South'), name was").toBe('South');
      expect(north.name, "After making 'North' and then 'South', the first name was").toBe('North');
    },
  );

  test(
    'Player.hand is a new, empty Hand labelled with the name',
    worth(1, "Each player's constructor makes a Hand of its own, and a Hand needs a label."),
    () => {
      const { hand } = new Player('North');
      expect(hand instanceof Hand, `For a new player, hand was ${show(hand)}, not a Hand.`).toBe(
        true,
      );
      expect(hand.size, "For a new player, the hand's size was").toBe(0);
      expect(hand.label, "For new Player('North'), the hand's label was").toBe('North');
    },
  );

  test(
    "Player.hand is the player's own Hand",
    worth(
      1,
      'The game deals through this getter, so it returns the same Hand each time, and no other player shares it.',
    ),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      north.hand.addCard(card('7♦'));
      expect(north.hand.size, 'After player.hand.addCard(7♦), player.hand.size was').toBe(1);
      expect(south.hand.size, "After a card went to another player, this one's hand size was").toBe(
        0,
      );
    },
  );

  test(
    'Player.findMatch gives the index of the first match',
    worth(
      2,
      'The result is an index, not a card. Stop at the first match, but not at the first miss.',
    ),
    () => {
      expectFound('2♣ 9♥ K♠', '4♥', 1);
      expectFound('4♣ 9♦ K♠', '4♥', 0);
      expectFound('2♣ 9♦ K♥', '4♥', 2);
      expectFound('2♣ 4♦ K♥', '4♥', 1);
      expectFound('2♣ K♥ 4♦ 8♠', '4♥', 1);
    },
  );

  test(
    'Player.findMatch gives -1 when nothing matches',
    worth(1, 'What does the method return once it has looked at every card?'),
    () => {
      expectFound('2♣ 9♦ K♠', '4♥', -1);
      expectFound('', '4♥', -1);
    },
  );

  test(
    'Player.findMatch treats an eight as wild only in the hand',
    worth(
      1.5,
      'matches() is one-sided. Which card is being laid, and so whose method do you call?',
    ),
    () => {
      expectFound('2♣ 8♦ K♠', '4♥', 1);
      expectFound('2♣ 9♦ K♥', '8♥', 2);
      expectFound('2♣ 8♦ K♥', '4♥', 1);
    },
  );

  test(
    'Player.findMatch leaves the hand alone',
    worth(0.5, 'It only looks. Taking the card out is the job of its caller.'),
    () => {
      const player = holding('2♣ 9♥ K♠');
      player.findMatch(card('4♥'));
      const seen = 'With the hand 2♣ 9♥ K♠, after findMatch(4♥), the hand held';
      expect(player.hand.cards, seen).toEqual(cards('2♣ 9♥ K♠'));
    },
  );

  test(
    'Player.score counts a number card as its number',
    worth(
      1,
      'A rank is a string, + joins strings, and 10 has two digits. If a number counts as a face card, look at each side of your ||.',
    ),
    () => {
      for (const rank of [2, 3, 4, 5, 6, 7, 9, 10]) expectScore(`${rank}♦`, rank);
    },
  );

  test(
    'Player.score counts an eight as 20',
    worth(
      1,
      'The eight is a special case, so test for it before the other numbers. Its rank is a string.',
    ),
    () => expectScore('8♣', 20),
  );

  test(
    'Player.score counts J, Q and K as 10, and an ace as 1',
    worth(
      1,
      'parseInt() gives NaN for a letter. Each side of || needs a whole comparison of its own.',
    ),
    () => {
      for (const name of ['J♣', 'Q♥', 'K♠']) expectScore(name, 10);
      expectScore('A♦', 1);
    },
  );

  test(
    'Player.score adds up the whole hand',
    worth(
      1,
      'Start from 0 on each call, add every card, and return after the loop. The hand must not change.',
    ),
    () => {
      expectScore('', 0);
      // Against the player's own values, so that one wrong value is not charged twice.
      const held = '3♣ 8♦ K♥ A♠ 3♥ 10♣';
      const sum = held.split(' ').reduce((total, name) => total + holding(name).score(), 0);
      const player = holding(held);
      expect(player.score(), `With the hand ${held}, score() returned`).toBe(sum);
      expect(player.score(), `With the hand ${held}, a second score() returned`).toBe(sum);
      expect(player.hand.cards, 'After score(), the hand held').toEqual(cards(held));
    },
  );
});
