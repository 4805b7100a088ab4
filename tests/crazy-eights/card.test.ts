import { describe, expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { Card } from '../../solution/crazy-eights/cards.js';
import { RANKS, SYMBOLS, card } from './helpers.js';

const STATIC_HINT =
  'It is a static field: it belongs to the class, and is filled in where it is declared.';

function expectMatch(played, top, expected) {
  expect(card(played).matches(card(top)), `For ${played}, matches(${top}) returned`).toBe(expected);
}

describe('Card', () => {
  test(
    'Card.RANKS lists the thirteen ranks in order',
    worth(1, `${STATIC_HINT} Every rank is a string, the numbers too.`),
    () => expect(Card.RANKS, 'Card.RANKS was').toEqual(RANKS),
  );

  test(
    'Card.SUITS lists the four suits in order',
    worth(1, `${STATIC_HINT} The names are plural, in lower case and in alphabetical order.`),
    () => expect(Card.SUITS, 'Card.SUITS was').toEqual(Object.keys(SYMBOLS)),
  );

  test(
    'Card.SUIT_SYMBOLS gives each suit its symbol',
    worth(
      1,
      'It is a static, plain object whose keys are the suit names. Copy the filled symbols from the handout.',
    ),
    () => {
      expect(Card.SUIT_SYMBOLS, 'Card.SUIT_SYMBOLS was undefined.').toBeDefined();
      for (const [suit, symbol] of Object.entries(SYMBOLS)) {
        expect(Card.SUIT_SYMBOLS[suit], `Card.SUIT_SYMBOLS.${suit} was`).toBe(symbol);
      }
    },
  );

  test(
    'Card.constructor stores the rank and the suit',
    worth(1, 'Each argument goes in a # field of this card. The rank comes first.'),
    () => {
      const [ten, queen] = [new Card('10', 'hearts'), new Card('Q', 'clubs')];
      expect(queen.rank, "For new Card('Q', 'clubs'), rank was").toBe('Q');
      expect(queen.suit, "For new Card('Q', 'clubs'), suit was").toBe('clubs');
      expect(ten.rank, "After making 10♥ and then Q♣, the first card's rank was").toBe('10');
      expect(ten.suit, "After making 10♥ and then Q♣, the first card's suit was").toBe('hearts');
    },
  );

  test(
    'Card.rank gives the rank that the card was made with',
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      for (const rank of ['Q', '10']) {
        expect(new Card(rank, 'clubs').rank, `For new Card('${rank}', 'clubs'), rank was`).toBe(
          rank,
        );
      }
    },
  );

  test(
    'Card.suit gives the suit that the card was made with',
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      for (const suit of ['clubs', 'hearts']) {
        expect(new Card('Q', suit).suit, `For new Card('Q', '${suit}'), suit was`).toBe(suit);
      }
    },
  );

  test(
    'Card.matches accepts a card of the same suit',
    worth(1, 'Any one of the three reasons is enough for a match.'),
    () => {
      for (const suit of Object.values(SYMBOLS)) expectMatch(`3${suit}`, `K${suit}`, true);
      expectMatch('5♦', '8♦', true);
      expectMatch('5♦', '5♦', true);
    },
  );

  test(
    'Card.matches accepts a card of the same rank',
    worth(1, "Compare this card's rank with the other card's rank. That alone is enough."),
    () => {
      for (const rank of RANKS) expectMatch(`${rank}♣`, `${rank}♥`, true);
    },
  );

  test(
    'Card.matches lets an eight be played on anything',
    worth(
      1,
      'The wild card is the one whose method is called. Ranks are strings, so compare with a string: === never equates a string and a number.',
    ),
    () => {
      expectMatch('8♣', 'K♦', true);
      expectMatch('8♦', '2♠', true);
      expectMatch('8♥', 'A♣', true);
      expectMatch('8♠', '10♥', true);
    },
  );

  test(
    'Card.matches refuses a card of another suit and rank',
    worth(
      1,
      'With none of the three reasons, the result is false. Check that each comparison has the other card on one side.',
    ),
    () => {
      for (const rank of RANKS.filter((each) => each !== '8')) {
        expectMatch(`${rank}♥`, rank === 'K' ? 'Q♠' : 'K♦', false);
      }
    },
  );

  test(
    'Card.matches does not let just anything be played on an eight',
    worth(1, 'The rule is one-sided. Which of the two cards is being played: this, or other?'),
    () => expectMatch('K♦', '8♣', false),
  );

  test(
    'Card.toString gives the rank and then the symbol',
    worth(
      1.5,
      'Return the rank and the symbol, with nothing between them. The symbols belong to the class, not to this: look one up by suit, with square brackets.',
    ),
    () => {
      for (const name of ['10♥', 'A♠', '7♦', 'K♣']) {
        expect(card(name).toString(), `For the card ${name}, toString() returned`).toBe(name);
      }
    },
  );
});
