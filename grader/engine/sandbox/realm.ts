import type { Clock } from './guest/clock.js';
import type { GuestConsole } from './guest/globals.js';

/** A realm before `installGlobals`. */
export interface BareRealm {
  /** False for the host's `directRealm`, whose values are the real objects. */
  readonly isSandbox: boolean;
  /** The guest's own copy of a function. It is sent as source, so it can use no import. */
  evaluate<T>(source: string | T, fileName?: string): T;
  /** A function for the guest to call. Only strings cross, so it never holds an object of ours. */
  expose(answer: (request: string) => string): (request: string) => string;
}

/** A fresh global scope, in which one check runs a submission's code. */
export interface Realm extends BareRealm {
  readonly clock: Clock;
  /** `onLine` gets what the code logs, and answers '' once it wants no more lines. */
  readonly console: GuestConsole & { onLine(line: string): string };
}
