// Moves a realm's clock: by itself while a test waits, or as `vi` says once the timers are fake.
import { SubmissionFailure } from '../sandbox/failures.js';
import type { Clock } from '../sandbox/guest/clock.js';

/** Vitest's limit too. */
const MAX_TIMERS = 10_000;

export class VirtualTime {
  #isFake = false;
  /** Whether only `vi` moves the clock. */
  #isManual = false;
  /** How many of `vi`'s async methods are at work. */
  #advancing = 0;

  constructor(
    readonly clock: Clock,
    private readonly nextTurn: () => Promise<void>,
  ) {}

  /** Runs timers whenever nothing else can happen. `timeout` is in the clock's own time. */
  async waitUntil(isOver: () => boolean, timeout: number): Promise<void> {
    for (let left = timeout, count = 0; ;) {
      await this.nextTurn();
      if (isOver()) return;
      if (this.#advancing > 0) continue;
      const wait = this.#isManual ? undefined : this.clock.wait('first');
      if (wait === undefined) {
        throw new SubmissionFailure(
          'The check waited for a promise that never settles: nothing was left that could resolve or reject it.',
        );
      }
      if ((left -= wait) < 0) {
        throw new SubmissionFailure(
          `The check waited for a promise that had not settled after ${timeout / 1000} seconds of timers.`,
        );
      }
      this.#countTimer(++count);
      this.clock.advance(wait);
    }
  }

  /** The methods of `vi` that are about time. */
  readonly methods = {
    useFakeTimers: (
      options: { now?: Date | number; toFake?: string[]; shouldAdvanceTime?: boolean } = {},
    ) => {
      this.#isFake = true;
      this.#isManual =
        !options.shouldAdvanceTime && (options.toFake?.includes('setTimeout') ?? true);
      this.clock.clear();
      this.clock.freeze(true);
      if (options.now !== undefined) this.clock.set(+options.now);
    },
    useRealTimers: () => {
      if (this.#isFake) this.clock.clear();
      this.#isFake = this.#isManual = false;
      this.clock.freeze(false);
    },
    setSystemTime: (time: Date | number | string) => {
      this.clock.freeze(true);
      this.clock.set(+new Date(time));
    },
    isFakeTimers: () => this.#isFake,
    getMockedSystemTime: () => (this.#isFake ? new Date(this.clock.now()) : null),
    getTimerCount: () => this.clock.count(),
    clearAllTimers: () => this.clock.clear(),
    ...this.#bothWays('advanceTimersByTime', (milliseconds) => this.#advance(milliseconds)),
    ...this.#bothWays('advanceTimersToNextFrame', () => this.#advance(16)),
    ...this.#bothWays('advanceTimersToNextTimer', (steps = 1) => this.#toNext(steps)),
    ...this.#bothWays('runAllTimers', () => this.#toNext(Infinity)),
    ...this.#bothWays('runOnlyPendingTimers', () => this.#advance(this.clock.wait('last') ?? 0)),
    waitFor: (attempt: () => unknown, options?: number | Waiting) => this.#poll(attempt, options),
    waitUntil: (attempt: () => unknown, options?: number | Waiting) =>
      this.#poll(async () => {
        const result = await attempt();
        if (result) return result;
        throw new SubmissionFailure('What the check waited for never happened.');
      }, options),
  };

  /** `steps` yields after each timer, which is where the async form lets promises settle. */
  #bothWays(
    name: string,
    steps: (amount: number) => Generator<void>,
  ): Record<string, (amount: number) => unknown> {
    return {
      [name]: (amount) => {
        const timers = steps(amount);
        for (let count = 0; !timers.next().done;) this.#countTimer(++count);
      },
      [`${name}Async`]: async (amount) => {
        const timers = steps(amount);
        this.#advancing++;
        try {
          await this.nextTurn();
          for (let count = 0; !timers.next().done; await this.nextTurn()) this.#countTimer(++count);
        } finally {
          this.#advancing--;
        }
      },
    };
  }

  *#advance(milliseconds: number): Generator<void> {
    let left: number | undefined = milliseconds;
    while ((left = this.clock.advance(left)) !== undefined) yield;
  }

  *#toNext(steps: number): Generator<void> {
    for (; steps > 0 && this.clock.count() > 0; steps--)
      yield* this.#advance(this.clock.wait('first')!);
  }

  #countTimer(count: number): void {
    if (count <= MAX_TIMERS) return;
    throw new SubmissionFailure(`Your code was still setting timers after ${MAX_TIMERS} had run.`);
  }

  async #poll(attempt: () => unknown, options: number | Waiting = {}): Promise<unknown> {
    const { timeout = 1000, interval = 50 } =
      typeof options === 'number' ? { timeout: options } : options;
    const { advanceTimersByTimeAsync } = this.#bothWays('advanceTimersByTime', (time) =>
      this.#advance(time),
    );
    for (let waited = 0; ; waited += interval) {
      try {
        return await attempt();
      } catch (error) {
        if (waited >= timeout) throw error;
      }
      await advanceTimersByTimeAsync(interval);
    }
  }
}

interface Waiting {
  timeout?: number;
  interval?: number;
}
