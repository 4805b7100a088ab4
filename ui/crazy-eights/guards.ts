// A bug in a class would leave the table stuck or telling lies. These stop the game and say why.
import { Card } from './cards.js';
import type { CrazyEights } from './game.js';

export const DECK_SIZE = 52;

export function ensure(condition: boolean, problem: string): asserts condition {
  if (!condition) throw new Error(problem);
}

/** Returns `value`, which came from `source`, if it is a Card. */
export function asCard(value: unknown, source: string): Card {
  if (value instanceof Card) return value;
  const found = Array.isArray(value) ? 'an array' : String(value);
  throw new Error(`Expected a Card from ${source}, but got ${found}.`);
}

/** Calls `computerTurn()`, and ends it if it draws for ever, which would freeze the tab. */
export function boundedComputerTurn(game: CrazyEights): { played: Card; drawn: number } {
  const { drawCard } = game;
  let draws = 0;
  Reflect.set(game, 'drawCard', () => {
    ensure(++draws <= DECK_SIZE, 'computerTurn() keeps drawing, and never lays a card.');
    return drawCard.call(game);
  });
  try {
    const result = game.computerTurn();
    return { played: asCard(result?.played, "computerTurn()'s played"), drawn: result.drawn };
  } finally {
    Reflect.set(game, 'drawCard', drawCard);
  }
}
