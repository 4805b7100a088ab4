// Runs inside the sandbox, before the submission: what browser code at this level takes for granted.

/** `log` answers '' once it wants no more lines. The result starts the logging again. */
export function guestGlobals(random: () => number, log: (line: string) => string): () => void {
  Math.random = random;
  // The stand-ins are the solution, and `insideSandbox` sends part of a hidden test.
  Function.prototype.toString = () => 'function () { [hidden] }';

  // A clock that depends on nothing outside keeps grades the same from run to run.
  let clock = Date.UTC(2026, 0, 1);
  Date.now = () => clock++;
  const fixedDate = new Proxy(Date, {
    construct: (real, args, target) =>
      Reflect.construct(real, args.length ? args : [clock++], target),
    apply: (real) => new real(clock++).toUTCString(),
  });

  // Like a browser's console, it runs no getter and no toString(), either of which may log.
  function shown(value: unknown, depth: number): string {
    if (typeof value === 'function') return `[Function ${value.name}]`;
    if (typeof value !== 'object' || value === null) return String(value).slice(0, 200);
    if (depth > 2) return '…';
    const isList = Array.isArray(value);
    const keys = isList ? Object.keys(value.slice(0, 20)) : Object.keys(value).slice(0, 20);
    const parts = keys.map((key) => {
      const text = shown(Object.getOwnPropertyDescriptor(value, key)?.value, depth + 1);
      return isList ? text : `${key}: ${text}`;
    });
    if (isList) return `[${parts.join(', ')}${value.length > 20 ? ', …' : ''}]`;
    const className = Object.getPrototypeOf(value)?.constructor?.name ?? 'Object';
    return `${className === 'Object' ? '' : `${className} `}{${parts.join(', ')}}`;
  }
  let isLogging = true;
  const print = (...values: unknown[]): void => {
    isLogging &&= log(values.map((value) => shown(value, 0)).join(' ')) !== '';
  };
  const nothing = (): number => 0;
  const printers = ['log', 'info', 'warn', 'error', 'debug', 'table', 'dir', 'trace'];

  function structuredClone(value: unknown): unknown {
    if (typeof value !== 'object' || value === null) return value;
    if (Array.isArray(value)) return value.map(structuredClone);
    if (value instanceof Map) return new Map(structuredClone([...value]) as []);
    if (value instanceof Set) return new Set(structuredClone([...value]) as []);
    return Object.fromEntries(structuredClone(Object.entries(value)) as []);
  }

  Object.assign(globalThis, {
    window: globalThis,
    self: globalThis,
    Date: fixedDate,
    performance: { now: Date.now },
    console: new Proxy(
      {},
      { get: (_, name) => (printers.includes(name as string) ? print : nothing) },
    ),
    alert: print,
    structuredClone,
    crypto: {
      getRandomValues: (array: number[]) => {
        for (let i = 0; i < array.length; i++) array[i] = Math.floor(random() * 2 ** 32);
        return array;
      },
      randomUUID: () =>
        'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () =>
          ((random() * 16) | 0).toString(16),
        ),
    },
    // A check is over before any callback could be due.
    setTimeout: nothing,
    setInterval: nothing,
    clearTimeout: nothing,
    clearInterval: nothing,
    queueMicrotask: nothing,
    requestAnimationFrame: nothing,
  });
  return () => void (isLogging = true);
}
