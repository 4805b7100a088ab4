// Makes the page look like a Scene. It knows nothing of the rules.
import type { Card } from './cards.js';
import { createCard } from './faces.js';
import { fly, sweep } from './motion.js';
import type { Ending, Scene } from './referee.js';
import { count, nameOf } from './words.js';

/** The least width, in pixels, of the strip of a card that a finger has to hit. */
const FINGER_WIDTH = 38;

export function byId(id: string): HTMLElement {
  return document.getElementById(id)!;
}

export const humanHand = byId('human-hand');
export const drawPile = byId('draw-pile');
const computerHand = byId('computer-hand');
const discards = byId('discards');

/** The element of each card on the table, by the card's name. It moves with the card. */
const elements = new Map<string, HTMLButtonElement>();

export function elementOf(card: Card): HTMLButtonElement | undefined {
  return elements.get(nameOf(card));
}

export function cardsIn(place: HTMLElement): HTMLButtonElement[] {
  return [...place.querySelectorAll('button')];
}

export function clearTable(): void {
  elements.clear();
  for (const place of [humanHand, computerHand, discards]) place.replaceChildren();
  byId('result').hidden = true;
}

export function showScene({ human, computer, top, drawPileSize }: Scene): void {
  const arrivals = [
    ...put([top], discards),
    ...put(human, humanHand),
    ...put(computer, computerHand),
  ];
  dropOthers(human, humanHand);
  dropOthers(computer, computerHand);
  fanHands();
  for (const { element, from, wasDown } of arrivals) {
    fly(element, from, wasDown && !element.classList.contains('down'));
  }

  byId('human-count').textContent = count(human.length, 'card');
  byId('computer-count').textContent = count(computer.length, 'card');
  byId('draw-count').textContent = `${drawPileSize} to draw`;
  byId('top-card').textContent = `${top.toString()} on top`;
  byId('discard-pile').setAttribute('aria-label', `Discard pile: ${nameOf(top)}`);
  drawPile.setAttribute('aria-label', `Draw a card, ${drawPileSize} left`);
  drawPile.dataset.size = String(drawPileSize);
  drawPile.style.setProperty('--size', String(drawPileSize));
}

/** Takes away every discard but the top one. */
export async function showReshuffle(): Promise<void> {
  const old = cardsIn(discards).slice(0, -1);
  await sweep(old, drawPile);
  for (const element of old) element.remove();
}

/** Lights up what the human may do now. The rest stays readable, and says that it is off. */
export function offer(cards: Card[], mayDraw: boolean): void {
  const offered = cards.map(elementOf);
  for (const element of cardsIn(humanHand)) {
    element.setAttribute('aria-disabled', String(!offered.includes(element)));
  }
  drawPile.setAttribute('aria-disabled', String(!mayDraw));
}

export function showEnding({ winner, blocked, penalties }: Ending): void {
  const titles = { human: 'You win!', computer: 'The computer wins', nobody: 'A tie' };
  const loser = winner === 'human' ? 'The computer takes' : 'You take';
  const penalty = count(winner === 'human' ? penalties.computer : penalties.human, 'penalty point');
  byId('result-title').textContent = titles[winner];
  byId('result-reason').textContent = blocked
    ? 'The game is blocked: nothing left to draw matches. The lower penalty wins.'
    : `${loser} ${penalty}.`;
  byId('human-penalty').textContent = String(penalties.human);
  byId('computer-penalty').textContent = String(penalties.computer);
  byId('result').hidden = false;
  for (const element of cardsIn(computerHand)) element.classList.remove('down');
}

/** Tells the style sheet each card's place. A hand too wide for the window gets more rows. */
export function fanHands(): void {
  fan(humanHand, Math.max(5, Math.floor((humanHand.offsetWidth + 20) / FINGER_WIDTH)));
  fan(computerHand, Infinity);
}

function fan(hand: HTMLElement, mostInRow: number): void {
  const cards = cardsIn(hand);
  const rows = Math.max(1, Math.ceil(cards.length / mostInRow));
  const inRow = Math.ceil(cards.length / rows);
  hand.style.setProperty('--rows', String(rows));
  hand.style.setProperty('--gaps', String(Math.max(1, inRow - 1)));
  cards.forEach((card, index) => {
    card.style.setProperty('--row', String(Math.floor(index / inRow)));
    card.style.setProperty('--from-middle', String((index % inRow) - (inRow - 1) / 2));
  });
}

/** A card that a bug has lost from a hand goes from the screen too. */
function dropOthers(cards: Card[], hand: HTMLElement): void {
  const held = cards.map(elementOf);
  for (const element of cardsIn(hand)) if (!held.includes(element)) element.remove();
}

interface Arrival {
  element: HTMLElement;
  from: DOMRect;
  wasDown: boolean;
}

/** Moves to `place` those of `cards` that are not there yet. New ones come off the draw pile. */
function put(cards: Card[], place: HTMLElement): Arrival[] {
  return cards.flatMap((card) => {
    const known = elementOf(card);
    if (known?.parentElement === place) return [];
    const onTable = known?.isConnected ? known : undefined;
    const element = onTable ?? createCard(card);
    const from = (onTable ?? drawPile).getBoundingClientRect();
    const wasDown = onTable?.classList.contains('down') ?? true;

    elements.set(nameOf(card), element);
    element.setAttribute('aria-label', nameOf(card));
    element.setAttribute('aria-disabled', 'true');
    element.classList.toggle('down', place === computerHand);
    element.disabled = place !== humanHand;
    element.tabIndex = -1;
    place.append(element);
    return [{ element, from, wasDown }];
  });
}
