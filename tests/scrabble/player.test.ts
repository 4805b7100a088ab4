import { describe, expect, test } from 'vitest';
import { show, worth } from '../../grader/suite/kit.js';
import { Player } from '../../solution/scrabble/scrabble.js';
import { POINTS, boardWith, gridOf, holding, tile, tiles } from './helpers.js';

describe('a new Player', () => {
  test(
    'Player.name is the name that the player was made with',
    worth(2, 'A parameter is gone when the constructor ends, unless it is stored on this.'),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      expect(south.name, "For new Player('South'), name was").toBe('South');
      expect(north.name, "After making 'North' and then 'South', the first was").toBe('North');
    },
  );

  test(
    'Player.hand starts empty, and is not shared between players',
    worth(
      2,
      'Each player needs a new array. One that is static, or declared outside the class, is shared by all.',
    ),
    () => {
      const [north, south] = [new Player('North'), new Player('South')];
      expect(north.hand, 'For a new player, hand was').toEqual([]);
      north.hand.push(tile('Q'));
      expect(south.hand, "After adding Q to another player's hand, this one was").toEqual([]);
    },
  );

  test(
    'Player.score starts at 0',
    worth(2, 'A field that is only declared holds undefined, whatever its type says.'),
    () => expect(new Player('North').score, 'For a new player, score was').toBe(0),
  );
});

describe('Player.drawTiles', () => {
  test(
    'Player.drawTiles draws count tiles',
    worth(3, 'Count the turns of your loop. The bag gets shorter while the loop runs.'),
    () => {
      for (const count of [3, 1, 0, 8]) {
        const player = holding('');
        player.drawTiles(tiles('A E D C H K X Q'), count);
        const seen = `With an empty hand and a bag of 8, after drawTiles(bag, ${count}), hand.length was`;
        expect(player.hand.length, seen).toBe(count);
      }
    },
  );

  test(
    "Player.drawTiles takes the bag's last tile first",
    worth(
      2,
      'Tiles come off the end of the bag one at a time, and each goes to the end of the hand.',
    ),
    () => {
      const [player, bag] = [holding(''), tiles('A E D C H K')];
      const last = bag.at(-1);
      player.drawTiles(bag, 3);
      const seen = 'With the bag [A, E, D, C, H, K], after drawTiles(bag, 3),';
      expect(player.hand.slice(0, 2), `${seen} the hand began with`).toEqual(tiles('K H'));
      expect(player.hand[0], `${seen} hand[0] was`).toBe(last);
    },
  );

  test(
    'Player.drawTiles takes the tiles out of the bag',
    worth(
      2,
      'The caller keeps using the array that it passed. Reading from it, copying it or assigning to the parameter leaves it as it was.',
    ),
    () => {
      const [player, bag] = [holding(''), tiles('A E D C H')];
      player.drawTiles(bag, 2);
      const drawn = [...player.hand];
      expect(drawn.length, 'With a bag of 5, drawTiles(bag, 2) drew nothing.').not.toBe(0);
      const letters = [...drawn, ...bag].map((each) => each?.letter).sort();
      const seen = `With the bag [A, E, D, C, H], after drawTiles(bag, 2), the hand was ${show(drawn)} and the bag was ${show(bag)}. Each tile should be in exactly one of them.`;
      expect(letters.join(' '), seen).toBe('A C D E H');
    },
  );

  test(
    'Player.drawTiles adds to the tiles already in the hand',
    worth(
      2,
      'count is how many to draw, not how many to end with. The new tiles go after the old ones.',
    ),
    () => {
      const player = holding('A E D C H K X');
      player.drawTiles(tiles('Q'), 1);
      const seen =
        'With the hand [A, E, D, C, H, K, X] and the bag [Q], after drawTiles(bag, 1), hand was';
      expect(player.hand, seen).toEqual(tiles('A E D C H K X Q'));
    },
  );

  test(
    'Player.drawTiles stops when the bag is empty',
    worth(
      3,
      'pop() on an empty array gives undefined, and no error. A bag that is short still gives what it has.',
    ),
    () => {
      for (const letters of ['Q', '']) {
        const player = holding('');
        player.drawTiles(tiles(letters), 3);
        const seen = `With an empty hand and the bag [${letters}], after drawTiles(bag, 3), hand was`;
        expect(player.hand, seen).toEqual(tiles(letters));
      }
    },
  );
});

describe('Player.playTile', () => {
  const HELD = 'D Q H D K';
  const WITH_HAND = 'With the hand [D, Q, H, D, K]';

  /** One move by a player who has 20 points, on a board whose cell at row 0, column 0 is taken. */
  function play(index, row, col) {
    const [player, board] = [holding(HELD), boardWith('A__ / ___')];
    // A score that has only a getter costs its rule, and stays at 0.
    const score = Reflect.set(player, 'score', 20) ? 20 : 0;
    const result = player.playTile(index, board, row, col);
    return {
      player,
      board,
      score,
      result,
      call: `playTile(${index}, board, ${row}, ${col})`,
    };
  }

  function expectNoChange({ player, board, score, call }, situation) {
    const seen = `${situation}, after ${call},`;
    expect(player.score, `${seen} a score of ${score} had become`).toBe(score);
    expect(player.hand, `${seen} hand was`).toEqual(tiles(HELD));
    expect(board.grid, `${seen} the board's grid was`).toEqual(gridOf('A__ / ___'));
    // Doing nothing at all is not refusing.
    const good = play(1, 1, 1);
    const didAnything = good.result || good.board.grid[1][1];
    expect(didAnything, 'playTile() did nothing for a good move either.').toBeTruthy();
  }

  test(
    'Player.playTile puts the chosen tile on the board',
    worth(
      3,
      'The board gets the Tile at tileIndex, at row and then col. Once the hand has changed, that index means another tile.',
    ),
    () => {
      for (const [index, row, col, after] of [
        [1, 0, 1, 'AQ_ / ___'],
        [0, 1, 0, 'A__ / D__'],
        [4, 1, 2, 'A__ / __K'],
      ]) {
        const { board, call } = play(index, row, col);
        const seen = `${WITH_HAND} and an A at row 0, column 0, after ${call}, the grid was`;
        expect(board.grid, seen).toEqual(gridOf(after));
      }
    },
  );

  test(
    'Player.playTile returns true when the tile is placed',
    worth(
      2,
      'Every path needs a return. Index 0 is a tile too, and a second placeTile() finds the cell taken.',
    ),
    () => {
      for (const index of [1, 0, 4]) {
        const { result, call } = play(index, 1, 1);
        expect(result, `${WITH_HAND} and an empty cell, ${call} returned`).toBe(true);
      }
    },
  );

  test(
    "Player.playTile adds the tile's points to the score",
    worth(3, 'The score grows by the points of the tile that was placed, and keeps what it had.'),
    () => {
      for (const index of [1, 2]) {
        const { player, score, call } = play(index, 1, 1);
        const points = POINTS[HELD.split(' ')[index]];
        const seen = `With a score of ${score}, after ${call} with a tile worth ${points}, score was`;
        expect(player.score, seen).toBe(score + points);
      }
    },
  );

  test(
    'Player.playTile takes that tile, and no other, out of the hand',
    worth(
      3,
      'splice() takes a start and a count. slice() changes nothing, delete leaves a hole, and two tiles can have one letter.',
    ),
    () => {
      for (const index of [1, 3, 4]) {
        const { player, call } = play(index, 1, 1);
        expect(player.hand, `${WITH_HAND}, after ${call}, hand was`).toEqual(
          tiles(HELD).toSpliced(index, 1),
        );
      }
    },
  );

  test(
    'Player.playTile returns false for a taken cell',
    worth(1, 'placeTile() says whether the board took the tile. Use its answer.'),
    () => {
      const { result, call } = play(1, 0, 0);
      expect(result, `With a tile already on that cell, ${call} returned`).toBe(false);
    },
  );

  test(
    'Player.playTile changes nothing when the cell is taken',
    worth(3, 'Change the score and the hand only after the board has taken the tile.'),
    () => expectNoChange(play(1, 0, 0), `${WITH_HAND} and that cell taken`),
  );

  test(
    'Player.playTile refuses an index at which the hand has no tile',
    worth(
      3,
      'Such an index gives undefined, not null, and can be too small as well as too big. Check before you touch the board.',
    ),
    () => {
      for (const index of [5, 9, -1]) {
        const move = play(index, 1, 1);
        expect(move.result, `${WITH_HAND}, ${move.call} returned`).toBe(false);
        expectNoChange(move, WITH_HAND);
      }
    },
  );
});
