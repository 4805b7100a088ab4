// Answers the calls that grader/student/add-hooks.ts puts into a student's code.
import type { PrivateReaders } from './console.js';

/** The name of the global that holds the hooks. */
export const HOOKS = '$lab';

/** The name of the error that stops code which does not end. */
export const ENDLESS_LOOP = 'EndlessLoop';

const LOOP_LIMIT_MS = 2000;
/** A longer gap between two turns is most likely a stop in the debugger, so it counts for little. */
const PAUSE_MS = 1000;
const PAUSE_COUNTS_AS_MS = 200;

/** It is longer than a loop's, so that an endless loop is stopped at its own line. */
const CALL_LIMIT_MS = 4000;
/** Reading the clock takes longer than most calls do. */
const CALLS_PER_LOOK = 64;

interface Watches {
  /** Called as a loop starts. The result is called on each turn. */
  watchLoop(errorAtLoop: () => Error): () => void;
  /** Called as a function starts. */
  watchCall(): void;
}

/** `whyStop` is asked often while code runs. It gives a reason if that code must stop now. */
export function installHooks(
  page: EventTarget,
  whyStop?: () => string | undefined,
): PrivateReaders {
  const readers: PrivateReaders = new WeakMap();
  const value = { ...watches(page, whyStop), showPrivate: readers.set.bind(readers) };
  Object.defineProperty(page, HOOKS, { value });
  return readers;
}

/**
 * Each run of a loop is timed apart, so the one that is stopped is the one that did not end, and
 * not a loop inside or around it. Code that waits, and so lets the page breathe, is left alone.
 */
function watches(page: EventTarget, whyStop?: () => string | undefined): Watches {
  /** The present stretch of work, which ends when the browser gets to run a timer or an event. */
  let stretch: { lastTurn: number; busyMs: number; error?: Error } | undefined;
  let calls = 0;
  // A browser puts input before timers, so quick clicks on a slow computer can hold a timer back.
  for (const type of ['pointerdown', 'keydown']) {
    page.addEventListener(type, ({ isTrusted }) => isTrusted && (stretch = undefined), true);
  }

  function timeSoFar(): number {
    const now = Date.now();
    if (!stretch) {
      stretch = { lastTurn: now, busyMs: 0 };
      setTimeout(() => (stretch = undefined));
    }
    const gap = now - stretch.lastTurn;
    stretch.lastTurn = now;
    return (stretch.busyMs += gap > PAUSE_MS ? PAUSE_COUNTS_AS_MS : gap);
  }

  /** The error is kept, so that code which catches it cannot start the wait again. */
  function stopIf(overdue: string | false, newError: () => Error): void {
    const message = overdue || whyStop?.();
    if (message) stretch!.error ??= Object.assign(newError(), { name: ENDLESS_LOOP, message });
    if (stretch!.error) throw stretch!.error;
  }

  const tooLong = (what: string, ms: number): string =>
    `This ${what} was stopped after ${ms / 1000} seconds.`;

  return {
    watchLoop(errorAtLoop) {
      let startedIn: typeof stretch;
      let startedAt = 0;
      return () => {
        const time = timeSoFar();
        if (startedIn !== stretch) [startedIn, startedAt] = [stretch, time];
        stopIf(time - startedAt > LOOP_LIMIT_MS && tooLong('loop', LOOP_LIMIT_MS), errorAtLoop);
      };
    },
    // An async function that calls itself has no loop, and never fills the stack.
    watchCall() {
      if (++calls % CALLS_PER_LOOK !== 0 && !stretch?.error) return;
      stopIf(timeSoFar() > CALL_LIMIT_MS && tooLong('code', CALL_LIMIT_MS), () => new Error());
    },
  };
}
