// For a lab's page: lets a student look at the game in play from a console.
import type { FrameMessage } from './report.js';

/** It goes by the name `game`, in the workbench's console and in the browser's own. */
export function offerToConsole(game: object): void {
  Object.assign(globalThis, { game });
  if (window.parent !== window) parent.postMessage({ type: 'game' } satisfies FrameMessage, '*');
}
