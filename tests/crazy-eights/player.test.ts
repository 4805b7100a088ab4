import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { Hand } from '../../solution/crazy-eights/cards.js';
import { Player } from '../../solution/crazy-eights/game.js';
import { acePoints, card, cards, eightPoints, facePoints, fill, penaltyOf } from './helpers.js';

function holding(names) {
  const player = new Player('North');
  fill(player.hand, names);
  return player;
}

function expectFound(held, top, index) {
  const seen = `With ${held ? `the hand ${held}` : 'an empty hand'}, findMatch(${top}) returned`;
  expect(holding(held).findMatch(card(top)), seen).toBe(index);
}

function expectScore(held) {
  const points = held ? penaltyOf(held) : 0;
  const seen = `With ${held ? `the hand ${held}` : 'an empty hand'}, score() returned`;
  expect(holding(held).score(), seen).toBe(points);
}

describe('Player', () => {
  test(
    'Player.constructor stores the name, and makes an empty Hand labeled with it',
    worth(1, 'The name goes in a # field. So does a new Hand, which takes the name as its label.'),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      expect(south.name, "For new Player('South'), name was").toBe('South');
      expect(north.name, "After making 'North' and then 'South', the first name was").toBe('North');
      const { hand } = south;
      expect(hand instanceof Hand, `For a new player, hand was ${show(hand)}, not a Hand.`).toBe(
        true,
      );
      expect(hand.size, "For a new player, the hand's size was").toBe(0);
      expect(hand.label, "For new Player('South'), the hand's label was").toBe('South');
    },
  );

  test(
    'Player.constructor gives each player a Hand of their own',
    worth(
      0.5,
      'Make the Hand inside the constructor. One that is static, or declared outside the class, is shared by every player.',
    ),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      north.hand.addCard(card('7♦'));
      expect(south.hand.size, "After a card went to another player, this one's hand size was").toBe(
        0,
      );
    },
  );

  test(
    'Player.name gives the name that the player was made with',
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      for (const name of ['North', 'South']) {
        expect(new Player(name).name, `For new Player('${name}'), name was`).toBe(name);
      }
    },
  );

  test(
    "Player.hand is the player's own Hand",
    worth(
      1,
      'The game deals through this getter, so it returns the Hand itself, the same one each time.',
    ),
    () => {
      const player = new Player('North');
      const { hand } = player;
      expect(hand instanceof Hand, `For a new player, hand was ${show(hand)}, not a Hand.`).toBe(
        true,
      );
      hand.addCard(card('7♦'));
      expect(player.hand.size, 'After player.hand.addCard(7♦), player.hand.size was').toBe(1);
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
      'matches() is one-sided. Which card is being played, and so whose method do you call?',
    ),
    () => {
      expectFound('2♣ 8♦ K♠', '4♥', 1);
      expectFound('2♣ 9♦ K♥', '8♥', 2);
      expectFound('2♣ 8♦ K♥', '4♥', 1);
    },
  );

  test(
    'Player.findMatch leaves the hand alone',
    worth(
      0.5,
      'It only looks, and returns an index. Taking the card out is the job of its caller.',
    ),
    () => {
      const player = holding('2♣ 9♥ K♠');
      expect(player.findMatch(card('4♥')), 'findMatch(4♥) returned nothing.').toBeDefined();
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
      for (const rank of [2, 3, 4, 5, 6, 7, 9, 10]) expectScore(`${rank}♦`);
    },
  );

  test(
    'Player.score gives an eight its penalty',
    worth(
      1,
      `An eight counts ${eightPoints}, so test for it before the other numbers. Its rank is a string.`,
    ),
    () => expectScore('8♣'),
  );

  test(
    'Player.score gives J, Q, K and an ace their penalties',
    worth(
      1,
      `J, Q and K count ${facePoints}, and an ace counts ${acePoints}. parseInt() gives NaN for a letter, and each side of || needs a whole comparison of its own.`,
    ),
    () => {
      for (const name of ['J♣', 'Q♥', 'K♠', 'A♦']) expectScore(name);
    },
  );

  test(
    'Player.score adds up the whole hand',
    worth(
      1,
      'Start from 0 on each call, add every card, and return after the loop. The hand must not change.',
    ),
    () => {
      expectScore('');
      // A card that is scored wrongly alone has cost its own check, so it is left out of the sum.
      const all = ['3♣', '8♦', 'K♥', 'A♠', '3♥', '10♣'];
      const right = all.filter((name) => holding(name).score() === penaltyOf(name));
      const names = right.length > 1 ? right : all;
      const [held, sum] = [
        names.join(' '),
        names.reduce((total, name) => total + penaltyOf(name), 0),
      ];
      const player = holding(held);
      expect(player.score(), `With the hand ${held}, score() returned`).toBe(sum);
      expect(player.score(), `With the hand ${held}, a second score() returned`).toBe(sum);
      expect(player.hand.cards, 'After score(), the hand held').toEqual(cards(held));
    },
  );
});
