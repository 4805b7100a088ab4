import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { Player } from '../../solution/crazy-eights/game.js';
import {
  BY_SUIT,
  card,
  cards,
  difference,
  draw,
  inHands,
  namesOf,
  newGame,
  replaceHand,
} from './helpers.js';

describe('CrazyEights, dealing and moving', () => {
  test(
    'CrazyEights.human and computer are Players with the names given',
    worth(1, "The constructor makes two Players. The human's name comes first."),
    () => {
      const game = newGame();
      for (const [role, name] of [
        ['human', 'North'],
        ['computer', 'South'],
      ]) {
        const seen = `For new CrazyEights('North', 'South'), ${role}`;
        expect(game[role] instanceof Player, `${seen} was ${show(game[role])}, not a Player.`).toBe(
          true,
        );
        expect(game[role].name, `${seen}.name was`).toBe(name);
      }
    },
  );

  test(
    'CrazyEights.constructor deals five cards to each player',
    worth(
      1,
      "Count the turns of your loop. Deal with the hand's addCard(), as its cards getter gives only a copy.",
    ),
    () => {
      const game = newGame();
      expect(game.human.hand.size, "In a new game, the size of the human's hand was").toBe(5);
      expect(game.computer.hand.size, "In a new game, the size of the computer's hand was").toBe(5);
    },
  );

  test(
    'CrazyEights.topCard is a card that was turned up',
    worth(
      1,
      'The constructor draws one more card to start the discard pile. The getter only looks at the last of that pile.',
    ),
    () => {
      const game = newGame();
      const top = show(game.topCard);
      expect(BY_SUIT, `In a new game, topCard was ${top}, not a card.`).toContain(top);
      const again = show(game.topCard);
      expect(again, `topCard was ${top}, but when read again it was ${again}.`).toBe(top);
    },
  );

  test(
    'CrazyEights.drawPileSize is 41 in a new game',
    worth(1, 'It asks the deck for its size. Eleven cards have left the deck by then.'),
    () => expect(newGame().drawPileSize, 'In a new game, drawPileSize was').toBe(41),
  );

  test(
    'CrazyEights.currentPlayerIndex is 0 in a new game',
    worth(
      0.5,
      'The human, who is player 0, goes first. playCard() passes the turn, so it cannot turn up the first card.',
    ),
    () => expect(newGame().currentPlayerIndex, 'In a new game, currentPlayerIndex was').toBe(0),
  );

  test(
    'CrazyEights.constructor shuffles before it deals',
    worth(1, 'A new Deck is in order until its shuffle() is called.'),
    () => {
      const games = Array.from({ length: 4 }, newGame);
      for (const role of ['human', 'computer']) {
        const hands = new Set(games.map((game) => show(game[role].hand.cards)));
        expect(hands.size, `Four new games all dealt the ${role} ${[...hands]}.`).toBeGreaterThan(
          1,
        );
      }
    },
  );

  test(
    'CrazyEights.isOver is true once either hand is empty',
    worth(1, 'One empty hand is enough, whichever it is. Work it out each time it is read.'),
    () => {
      expect(newGame().isOver, 'In a new game, isOver was').toBe(false);
      for (const role of ['human', 'computer']) {
        const game = newGame();
        replaceHand(game[role], '7♦');
        expect(game.isOver, `With one card in the ${role}'s hand, isOver was`).toBe(false);
        replaceHand(game[role], '');
        expect(game.isOver, `With the ${role}'s hand empty, isOver was`).toBe(true);
      }
    },
  );

  test(
    'CrazyEights.drawCard takes one card from the draw pile',
    worth(1, "Return what the deck's own drawCard() returns, and call that once."),
    () => {
      const game = newGame();
      const before = game.drawPileSize;
      const drawn = show(game.drawCard());
      expect(BY_SUIT, `drawCard() returned ${drawn}, not a card.`).toContain(drawn);
      expect(game.drawPileSize, `After one draw from ${show(before)}, drawPileSize was`).toBe(
        before - 1,
      );
    },
  );

  test(
    'CrazyEights.drawCard changes no hand, and does not pass the turn',
    worth(0.5, 'Its caller decides where the card goes.'),
    () => {
      const game = newGame();
      const [held, top, turn] = [inHands(game), game.topCard, game.currentPlayerIndex];
      game.drawCard();
      const wrong = difference(inHands(game), held);
      expect(wrong, `drawCard() changed the hands (${wrong}).`).toBe('');
      expect(game.topCard, 'After drawCard(), topCard was').toEqual(top);
      expect(game.currentPlayerIndex, 'After drawCard(), currentPlayerIndex was').toBe(turn);
    },
  );

  test(
    'CrazyEights.constructor gives each game one deck of its own',
    worth(
      1,
      "Every card comes from this game's one deck. Anything static, or declared outside the class, is shared by all games.",
    ),
    () => {
      const game = newGame();
      const dealt = [...inHands(game), show(game.topCard)];
      newGame();
      const after = difference([...inHands(game), show(game.topCard)], dealt);
      expect(after, `Starting another game changed this game's hands or top card (${after}).`).toBe(
        '',
      );
      const wrong = difference([...dealt, ...namesOf(draw(game, 52 - dealt.length))], BY_SUIT);
      expect(wrong, `The hands, the top card and the draw pile were not one deck (${wrong}).`).toBe(
        '',
      );
    },
  );

  test(
    'CrazyEights.playCard puts the card on top of the discards',
    worth(
      1,
      'The top of the pile is the end of the array, for playCard() and for topCard alike. It does not check the move.',
    ),
    () => {
      const game = newGame();
      for (const each of cards('7♦ K♣ 2♥')) {
        game.playCard(each);
        expect(game.topCard, `After playCard(${show(each)}), topCard was`).toEqual(each);
      }
    },
  );

  test(
    'CrazyEights.playCard passes the turn',
    worth(1, 'The index goes from 0 to 1, and from 1 back to 0. Each game keeps its own.'),
    () => {
      const game = newGame();
      for (const [index, each] of cards('8♦ 8♣ K♣ 2♣').entries()) {
        game.playCard(each);
        const seen = `After ${index + 1} of four calls to playCard(), currentPlayerIndex was`;
        expect(game.currentPlayerIndex, seen).toBe((index + 1) % 2);
      }
      newGame().playCard(card('7♦'));
      const seen = "After playCard() on another game, this game's currentPlayerIndex was";
      expect(game.currentPlayerIndex, seen).toBe(0);
    },
  );

  test(
    'CrazyEights.playCard takes no card from a hand',
    worth(0.5, 'Its caller has done that already.'),
    () => {
      const game = newGame();
      const held = inHands(game);
      game.playCard(game.human.hand.getCard(0));
      game.playCard(game.computer.hand.getCard(0));
      const wrong = difference(inHands(game), held);
      expect(wrong, `playCard() changed the hands (${wrong}).`).toBe('');
    },
  );
});
