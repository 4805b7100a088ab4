import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { Player } from '../../solution/crazy-eights/game.js';
import {
  BY_SUIT,
  PILE_SIZE,
  handSize,
  card,
  cards,
  difference,
  draw,
  inHands,
  namesOf,
  newGame,
  replaceHand,
} from './helpers.js';

function expectPlayer(game, role, name) {
  const [player, seen] = [game[role], `For new CrazyEights('North', 'South'), ${role}`];
  expect(player instanceof Player, `${seen} was ${show(player)}, not a Player.`).toBe(true);
  expect(player.name, `${seen}.name was`).toBe(name);
}

describe('CrazyEights, dealing and moving', () => {
  test(
    'CrazyEights.constructor makes two Players with the names given',
    worth(0.5, "Make each with new, and store it in its # field. The human's name comes first."),
    () => {
      const game = newGame();
      expectPlayer(game, 'human', 'North');
      expectPlayer(game, 'computer', 'South');
    },
  );

  test(
    'CrazyEights.constructor deals a full hand to each player',
    worth(
      1,
      `Each player gets ${handSize} cards, so count the turns of your loop. Deal with the hand's addCard(), as its cards getter gives only a copy.`,
    ),
    () => {
      const game = newGame();
      expect(game.human.hand.size, "In a new game, the size of the human's hand was").toBe(
        handSize,
      );
      expect(game.computer.hand.size, "In a new game, the size of the computer's hand was").toBe(
        handSize,
      );
    },
  );

  test(
    'CrazyEights.constructor turns up one card, and lets the human start',
    worth(
      0.5,
      'The discard pile starts as an array of one drawn card, and the index starts at 0. playCard() passes the turn, so it cannot turn up the first card.',
    ),
    () => {
      const game = newGame();
      const top = show(game.topCard);
      expect(BY_SUIT, `In a new game, topCard was ${top}, not a card.`).toContain(top);
      expect(game.currentPlayerIndex, 'In a new game, currentPlayerIndex was').toBe(0);
    },
  );

  test(
    "CrazyEights.human is the human's Player",
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      const game = newGame();
      expectPlayer(game, 'human', 'North');
      expect(game.human.hand.size, 'In a new game, human.hand.size was').toBe(handSize);
    },
  );

  test(
    "CrazyEights.computer is the computer's Player",
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      const game = newGame();
      expectPlayer(game, 'computer', 'South');
      expect(game.computer.hand.size, 'In a new game, computer.hand.size was').toBe(handSize);
    },
  );

  test(
    'CrazyEights.topCard is the last card of the discard pile',
    worth(0.5, 'The getter returns the last element of the array, and leaves it there.'),
    () => {
      const game = newGame();
      const top = show(game.topCard);
      expect(BY_SUIT, `In a new game, topCard was ${top}, not a card.`).toContain(top);
      const again = show(game.topCard);
      expect(again, `topCard was ${top}, but when read again it was ${again}.`).toBe(top);
      for (const each of cards('8♦ 7♦')) {
        game.playCard(each);
        expect(game.topCard, `After playCard(${show(each)}), topCard was`).toEqual(each);
      }
    },
  );

  test(
    'CrazyEights.drawPileSize counts the cards left to draw',
    worth(
      0.5,
      `It asks the deck for its size, each time. In a new game, ${52 - PILE_SIZE} cards have left the deck.`,
    ),
    () => {
      const game = newGame();
      expect(game.drawPileSize, 'In a new game, drawPileSize was').toBe(PILE_SIZE);
      draw(game, 2);
      expect(game.drawPileSize, `After two draws from ${PILE_SIZE}, drawPileSize was`).toBe(
        PILE_SIZE - 2,
      );
    },
  );

  test(
    'CrazyEights.currentPlayerIndex tells whose turn it is',
    worth(0.5, 'It is a getter that returns the # field of the same name.'),
    () => {
      const game = newGame();
      expect(game.currentPlayerIndex, 'In a new game, currentPlayerIndex was').toBe(0);
      game.playCard(card('8♦'));
      expect(game.currentPlayerIndex, 'After one playCard(), currentPlayerIndex was').toBe(1);
    },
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
      const drained = newGame();
      expect(drained.isOver, 'In a new game, isOver was').toBe(false);
      draw(drained, PILE_SIZE);
      expect(drained.isOver, 'With cards in both hands and none to draw, isOver was').toBe(false);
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
      const drawn = show(game.drawCard());
      expect(BY_SUIT, `drawCard() returned ${drawn}, not a card.`).toContain(drawn);
      expect(game.drawPileSize, `After one draw from ${PILE_SIZE}, drawPileSize was`).toBe(
        PILE_SIZE - 1,
      );
    },
  );

  test(
    'CrazyEights.drawCard changes no hand, and does not pass the turn',
    worth(0.5, 'It only returns the card. Its caller decides where the card goes.'),
    () => {
      const game = newGame();
      const [held, top] = [inHands(game), game.topCard];
      expect(game.drawCard(), 'drawCard() returned nothing.').toBeDefined();
      const wrong = difference(inHands(game), held);
      expect(wrong, `drawCard() changed the hands (${wrong}).`).toBe('');
      expect(game.topCard, 'After drawCard(), topCard was').toEqual(top);
      expect(game.currentPlayerIndex, 'After drawCard(), currentPlayerIndex was').toBe(0);
    },
  );

  test(
    'CrazyEights.constructor gives each game one deck of its own',
    worth(
      0.5,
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
      const wrong = difference(
        [...dealt, ...namesOf(draw(game, Math.min(game.drawPileSize, 52)))],
        BY_SUIT,
      );
      expect(wrong, `The hands, the top card and the draw pile were not one deck (${wrong}).`).toBe(
        '',
      );
    },
  );

  test(
    'CrazyEights.playCard puts the card on top of the discards',
    worth(1, 'Add the card to the discard pile, whose top is the end of the array.'),
    () => {
      const game = newGame();
      for (const each of cards('8♦ 7♦ 7♣')) {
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
      newGame().playCard(card('8♦'));
      const seen = "After playCard() on another game, this game's currentPlayerIndex was";
      expect(game.currentPlayerIndex, seen).toBe(0);
    },
  );

  test(
    'CrazyEights.playCard does not check the move',
    worth(0.5, 'It takes any card that it is given. Checking the move is the job of its caller.'),
    () => {
      const [game, miss] = [newGame(), card('K♣')];
      game.playCard(card('8♦'));
      expect(
        () => game.playCard(miss),
        'With 8♦ on top, playCard(K♣) threw an error.',
      ).not.toThrow();
      expect(game.topCard, 'With 8♦ on top, after playCard(K♣), topCard was').toEqual(miss);
    },
  );

  test(
    'CrazyEights.playCard takes no card from a hand',
    worth(
      0.5,
      'It changes the discard pile and the turn, and no hand. Its caller takes the card out.',
    ),
    () => {
      const game = newGame();
      const eights = cards('8♦ 8♣');
      game.human.hand.addCard(eights[0]);
      game.computer.hand.addCard(eights[1]);
      const held = inHands(game);
      for (const each of eights) game.playCard(each);
      const wrong = difference(inHands(game), held);
      expect(wrong, `playCard() changed the hands (${wrong}).`).toBe('');
    },
  );
});
