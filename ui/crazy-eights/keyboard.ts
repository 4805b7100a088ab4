// The hand is one stop for the Tab key, however many cards it holds. Arrow keys move within it.
import { cardsIn, drawPile, humanHand } from './table.js';

export function moveWithinHand(event: KeyboardEvent): void {
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const cards = cardsIn(humanHand);
  const here = cards.indexOf(event.target as HTMLButtonElement);
  const targets: Record<string, number> = {
    ArrowLeft: here - 1,
    ArrowRight: (here + 1) % cards.length,
    Home: 0,
    End: -1,
  };
  if (!(event.key in targets)) return;
  event.preventDefault();
  const card = cards.at(targets[event.key]);
  makeTabStop(card);
  card?.focus();
}

/** Puts the focus on the first card that can be played, or else on the draw pile. */
export function readyKeyboard(): void {
  const cards = cardsIn(humanHand);
  const playable = cards.find((card) => card.getAttribute('aria-disabled') === 'false');
  makeTabStop(playable ?? cards[0]);
  // Someone who has not begun, or has moved on to another control, keeps their place.
  const { activeElement, body } = document;
  const isAtTable = activeElement === body || activeElement?.closest('#table');
  if (isAtTable && navigator.userActivation?.hasBeenActive !== false)
    (playable ?? drawPile).focus({ preventScroll: true });
}

function makeTabStop(stop: HTMLElement | undefined): void {
  for (const card of cardsIn(humanHand)) card.tabIndex = card === stop ? 0 : -1;
}
