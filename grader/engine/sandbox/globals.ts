import { guestClock, timeGlobals } from './guest/clock.js';
import { type GuestConsole, guestGlobals } from './guest/globals.js';
import { seededRandom } from './guest/random.js';
import type { Realm } from './realm.js';

/**
 * Gives a realm the globals that browser code takes for granted, and a seeded `Math.random`.
 * `log` answers '' once it wants no more lines.
 */
export function installGlobals(
  realm: Realm,
  log: (line: string) => string,
): GuestConsole & (() => void) {
  realm.clock = realm.evaluate(guestClock)();
  const { resumeLogging, showPrivate } = realm.evaluate(guestGlobals)(
    realm.evaluate(seededRandom)(),
    realm.expose(log),
    realm.clock,
    realm.evaluate(timeGlobals),
  );
  if (realm.isSandbox) realm.evaluate(() => void (Date.prototype.constructor = Date))();
  return Object.assign(() => resumeLogging(), { resumeLogging, showPrivate });
}
