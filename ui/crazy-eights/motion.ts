// Cards are put in their new place at once. These animations only show how they got there.
const FLIGHT = { duration: 420, easing: 'cubic-bezier(0.25, 0.8, 0.3, 1)' };

export function wantsMotion(): boolean {
  return !matchMedia('(prefers-reduced-motion: reduce)').matches;
}

export function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

/** Brings a card from where it was, turning it over on the way if it `flips`. */
export function fly(card: HTMLElement, from: DOMRect, flips: boolean): void {
  if (!wantsMotion()) return;
  const to = card.getBoundingClientRect();
  const x = from.x + from.width / 2 - (to.x + to.width / 2);
  const y = from.y + from.height / 2 - (to.y + to.height / 2);
  card.animate({ translate: [`${x}px ${y}px`, '0 0'], zIndex: [1, 1] }, FLIGHT);
  const sides = card.firstElementChild!;
  sides.animate({ scale: [from.height / to.height, 1] }, FLIGHT);
  if (!flips) return;
  sides.animate({ transform: ['scaleX(-1)', 'scaleX(1)'] }, FLIGHT);
  const backUntilHalfway = { opacity: [1, 1, 0, 0], offset: [0, 0.5, 0.5, 1] };
  sides.animate(backUntilHalfway, { ...FLIGHT, pseudoElement: '::after' });
}

/** Turns the old discards over, sweeps them onto the draw pile, and riffles it. */
export async function sweep(cards: HTMLElement[], pile: HTMLElement): Promise<void> {
  if (!wantsMotion() || cards.length === 0) return;
  const x = pile.getBoundingClientRect().x - cards[0].parentElement!.getBoundingClientRect().x;
  cards.forEach((card, index) => {
    const timing = { duration: 900, delay: (400 * index) / cards.length, fill: 'both' as const };
    const riffled = `calc(${x}px + ${index % 2 ? 35 : -35}%) -8%`;
    const path = ['0 0', `${x}px 0`, riffled, `${x}px 0`];
    card.animate({ translate: path, easing: 'ease-in-out' }, timing);
    card.classList.add('down');
  });
  await pause(1300);
}

/** A shake of the head, for a move that the rules do not allow. */
export function shake(element: HTMLElement): void {
  if (wantsMotion()) element.animate({ translate: ['0', '-5px', '5px', '-3px', '0'] }, 280);
}
