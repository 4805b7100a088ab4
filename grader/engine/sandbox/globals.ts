import { guestClock, timeGlobals } from './guest/clock.js';
import { guestGlobals } from './guest/globals.js';
import { seededRandom } from './guest/random.js';
import type { BareRealm, Realm } from './realm.js';

/** Gives a new realm the globals that browser code takes for granted, and a seeded `Math.random`. */
export function installGlobals(realm: BareRealm): Pick<Realm, 'clock' | 'console'> {
  const clock = realm.evaluate(guestClock)();
  const { resumeLogging, showPrivate } = realm.evaluate(guestGlobals)(
    realm.evaluate(seededRandom)(),
    realm.expose((line) => console.onLine(line)),
    clock,
    realm.evaluate(timeGlobals),
  );
  if (realm.isSandbox) realm.evaluate(() => void (Date.prototype.constructor = Date))();
  // Called as a method, it would send the whole object into the sandbox.
  const console: Realm['console'] = {
    resumeLogging: () => resumeLogging(),
    showPrivate,
    onLine: () => '',
  };
  return { clock, console };
}
