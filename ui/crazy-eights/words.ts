import type { Card } from './cards.js';

const RANK_NAMES: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

function rankName(card: Card): string {
  return RANK_NAMES[card.rank] ?? card.rank;
}

/** Such as `queen of hearts`. No two cards of a deck have the same name. */
export function nameOf(card: Card): string {
  return `${rankName(card)} of ${card.suit}`;
}

/** Such as `1 card` or `3 cards`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** What can be laid on `top`, such as `a heart, a queen or an 8`. */
export function whatGoesOn(top: Card): string {
  const suit = `a ${top.suit.slice(0, -1)}`;
  if (top.rank === '8') return `${suit} or an 8`;
  return `${suit}, ${top.rank === 'A' ? 'an' : 'a'} ${rankName(top)} or an 8`;
}
