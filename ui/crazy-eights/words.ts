import type { Card } from './cards.js';

/** The rank that goes on anything. */
const WILD_RANK = '8';

const RANK_NAMES: Record<string, string> = { A: 'ace', J: 'jack', Q: 'queen', K: 'king' };

function rankName(rank: string): string {
  return RANK_NAMES[rank] ?? rank;
}

/** Such as `queen of hearts`. No two cards of a deck have the same name. */
export function nameOf(card: Card): string {
  return `${rankName(card.rank)} of ${card.suit}`;
}

/** Such as `1 card` or `3 cards`. */
export function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}

/** What can be played on `top`, such as `a heart, a queen or an 8`. */
export function whatGoesOn(top: Card): string {
  const [last, ...others] = [...new Set([WILD_RANK, top.rank])].map(withArticle);
  return `${[`a ${top.suit.slice(0, -1)}`, ...others].join(', ')} or ${last}`;
}

/** The part of `whatGoesOn(top)` that describes `card`, if any does. */
export function whatLetsItGoOn(card: Card, top: Card): string | undefined {
  return [card.suit, card.rank].find((part) => [top.suit, top.rank, WILD_RANK].includes(part));
}

function withArticle(rank: string): string {
  return `${rank === 'A' || rank === '8' ? 'an' : 'a'} ${rankName(rank)}`;
}
