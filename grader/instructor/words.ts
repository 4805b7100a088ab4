import { listed } from '../engine/text.js';
import { shortPath } from '../node/intake/names.js';

/** The first few names, safe to print, and how many more there are. */
export function someOf(names: string[], most: number = 3): string {
  const shown = names.slice(0, most).map(shortPath);
  return listed(names.length > most ? [...shown, `${names.length - most} more`] : shown);
}
