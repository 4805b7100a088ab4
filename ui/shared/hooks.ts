// Answers the calls that grader/student/add-hooks.ts puts into a student's code.
import type { PrivateReaders } from './console.js';

/** The name of the global that holds the hooks. */
export const HOOKS = '$lab';

/** The name of the error that ends a loop. */
export const ENDLESS_LOOP = 'EndlessLoop';

const LOOP_LIMIT_MS = 2000;
/** A longer gap between two turns is most likely a stop in the debugger, so it counts for little. */
const PAUSE_MS = 1000;
const PAUSE_COUNTS_AS_MS = 200;

/** Called as a loop starts. The result is called on each turn. */
type WatchLoop = (errorAtLoop: () => Error) => () => void;

export function installHooks(page: object): PrivateReaders {
  const readers: PrivateReaders = new WeakMap();
  const value = { watchLoop: loopWatch(), showPrivate: readers.set.bind(readers) };
  Object.defineProperty(page, HOOKS, { value });
  return readers;
}

/**
 * Each run of a loop is timed apart, so the one that is stopped is the one that did not end, and
 * not a loop inside or around it. A loop that waits, and so lets the page breathe, is left alone.
 */
function loopWatch(): WatchLoop {
  /** The present stretch of work, which ends when the browser gets to run a timer. */
  let stretch: { lastTurn: number; busyMs: number; error?: Error } | undefined;

  return (errorAtLoop) => {
    let startedIn: typeof stretch;
    let startedAt = 0;
    return () => {
      const now = Date.now();
      if (!stretch) {
        stretch = { lastTurn: now, busyMs: 0 };
        setTimeout(() => (stretch = undefined));
      }
      const gap = now - stretch.lastTurn;
      stretch.busyMs += gap > PAUSE_MS ? PAUSE_COUNTS_AS_MS : gap;
      stretch.lastTurn = now;
      if (startedIn !== stretch) [startedIn, startedAt] = [stretch, stretch.busyMs];
      if (stretch.busyMs - startedAt <= LOOP_LIMIT_MS && !stretch.error) return;
      // It is kept, so that code which catches it cannot start the wait again.
      stretch.error ??= Object.assign(errorAtLoop(), {
        name: ENDLESS_LOOP,
        message: `This loop was stopped after ${LOOP_LIMIT_MS / 1000} seconds.`,
      });
      throw stretch.error;
    };
  };
}
