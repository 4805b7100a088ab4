// Runs inside the sandbox. Time is virtual, so no check waits and grades are the same on every run.

export interface Clock {
  now(): number;
  /** Timers stay as far off as they were. */
  set(time: number): void;
  /** Otherwise each reading adds a millisecond, so that a loop that waits for the time ends. */
  freeze(isFrozen: boolean): void;
  add(callback: () => void, delay: number, repeats: boolean): number;
  remove(id: number): void;
  clear(): void;
  count(): number;
  /** The milliseconds until the first timer, or the last, is due. */
  wait(which: 'first' | 'last'): number | undefined;
  /** Moves on by this much, but stops at the first timer and runs it. Gives the time left, if it did. */
  advance(milliseconds: number): number | undefined;
}

export function guestClock(): Clock {
  const { max } = Math;
  const { create, keys } = Object;
  type Timer = { id: number; due: number; callback: () => void; period?: number };
  let timers: Record<string, Timer> = create(null);
  let [start, elapsed, lastId] = [Date.UTC(2026, 0, 1), 0, 0];
  let [isFrozen, isFiring] = [false, false];

  function find(sign: number): Timer | undefined {
    const ids = keys(timers);
    let found: Timer | undefined;
    for (let i = 0; i < ids.length; i++) {
      if (!found || sign * timers[ids[i]].due < sign * found.due) found = timers[ids[i]];
    }
    return found;
  }

  return {
    now: () => (isFrozen ? start : start++) + elapsed,
    set: (time) => void (start = time - elapsed),
    freeze: (value) => void (isFrozen = value),
    add(callback, delay, repeats) {
      // A chain of timers must move the clock, or it would hold up all the others.
      const wait = max(+delay || 0, isFrozen && !isFiring && !repeats ? 0 : 1);
      const id = ++lastId;
      timers[id] = { id, due: elapsed + wait, callback, period: repeats ? wait : undefined };
      return id;
    },
    remove: (id) => void delete timers[id],
    clear: () => void (timers = create(null)),
    count: () => keys(timers).length,
    wait(which) {
      const timer = find(which === 'first' ? 1 : -1);
      return timer && timer.due - elapsed;
    },
    advance(milliseconds) {
      const end = elapsed + milliseconds;
      const timer = find(1);
      if (!timer || timer.due > end) return void (elapsed = end);
      const { id, due, callback, period } = timer;
      elapsed = due;
      if (period) timer.due += period;
      else delete timers[id];
      isFiring = true;
      try {
        callback();
      } finally {
        isFiring = false;
      }
      return end - due;
    },
  };
}

/** The globals that tell or wait for the time. A check's own are made by this too, on the host. */
export function timeGlobals(clock: () => Clock): Record<string, unknown> {
  const { construct } = Reflect;
  const RealDate = globalThis.Date;
  const now = (): number => clock().now();
  function Date(...args: unknown[]): unknown {
    if (!new.target) return new RealDate(now()).toString();
    return construct(RealDate, args.length ? args : [now()], new.target);
  }
  const { prototype, parse, UTC } = RealDate;
  Object.defineProperty(Date, 'name', { value: 'Date' });
  const timer =
    (repeats: boolean) =>
    (callback: (...args: unknown[]) => void, delay = 0, ...args: unknown[]): number =>
      clock().add(() => void callback(...args), delay, repeats);
  const clear = (id: unknown): void => clock().remove(Number(id));
  return {
    Date: Object.assign(Date, { prototype, parse, UTC, now }),
    performance: { now },
    setTimeout: timer(false),
    setInterval: timer(true),
    requestAnimationFrame: (callback: (time: number) => void) =>
      timer(false)(() => callback(now()), 16),
    clearTimeout: clear,
    clearInterval: clear,
    cancelAnimationFrame: clear,
  };
}
