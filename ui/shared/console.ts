// What a browser's console would print, as text. The lesson and the workbench share it.
import { formatWithOptions, inspect } from 'node-inspect-extracted';

export interface ConsoleLine {
  level: 'log' | 'info' | 'debug' | 'warn' | 'error';
  text: string;
}

/** What a line that starts with "Uncaught" is about. */
export interface Uncaught {
  thrown: unknown;
  /** Its line in the script, where the browser gives one. */
  line?: number;
}

/** By a class's prototype: reads the `#` fields that the class gave an object. */
export type PrivateReaders = WeakMap<object, (instance: object) => object>;

const DEPTH = 4;
const MAX_LENGTH = 10_000;
/** Without a pause. A loop that logs must not bury the page. */
const MAX_LINES = 200;

const LEVELS = {
  log: 'log',
  info: 'info',
  debug: 'debug',
  warn: 'warn',
  error: 'error',
  dir: 'log',
  table: 'log',
  trace: 'log',
  group: 'log',
  groupCollapsed: 'log',
} as const;

/** One call of `console.log(...values)`. */
export function formatLog(values: unknown[], readers: PrivateReaders = new WeakMap()): string {
  const viewOf = viewer(readers);
  const text = formatWithOptions({ depth: DEPTH }, ...values.map((value) => viewOf(value, 0)));
  return text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}…` : text;
}

/** Also tells `print` all that this window's console shows, uncaught errors included. */
export function captureConsole(
  page: typeof window,
  readers: PrivateReaders,
  print: (line: ConsoleLine, uncaught?: Uncaught) => void,
): void {
  let count = 0;
  const show = (level: ConsoleLine['level'], values: unknown[], uncaught?: Uncaught): void =>
    print({ level, text: formatLog(values, readers) }, uncaught);
  const hasRoom = (): boolean => {
    if (count === 0) setTimeout(() => (count = 0));
    if (count === MAX_LINES) show('warn', [`Lines after the first ${MAX_LINES} are left out.`]);
    return count++ < MAX_LINES;
  };
  const { console } = page;
  for (const method of Object.keys(LEVELS) as (keyof typeof LEVELS)[]) {
    const original = console[method];
    console[method] = (...values: unknown[]) => {
      if (!hasRoom()) return;
      show(LEVELS[method], values);
      Reflect.apply(original, console, values);
    };
  }
  console.assert = (holds?: unknown, ...values: unknown[]) => {
    if (!holds) console.error('Assertion failed:', ...values);
  };
  page.addEventListener('error', ({ error, message, lineno }) =>
    show('error', ['Uncaught', error ?? message], { thrown: error, line: lineno }),
  );
  page.addEventListener('unhandledrejection', ({ reason }) =>
    show('error', ['Uncaught (in promise)', reason], { thrown: reason }),
  );
}

/**
 * The library prints as Node does. A view is a copy that also holds what only a browser shows: a
 * prototype's methods, `#` fields, and an element's markup. Values may come from another frame.
 */
function viewer(readers: PrivateReaders): (value: unknown, depth: number) => unknown {
  const views = new Map<object, object>();
  const verbatim = (text: string): object => ({
    [inspect.custom]: () => text,
    [Symbol.toPrimitive]: () => text,
  });

  function viewOf(value: unknown, depth: number): unknown {
    if (typeof value !== 'object' || value === null || depth > DEPTH) return value;
    if (views.has(value)) return views.get(value);
    const inner = (part: unknown): unknown => viewOf(part, depth + 1);
    const begin = <View extends object>(view: View): View => (views.set(value, view), view);
    const kind = Object.prototype.toString.call(value).slice('[object '.length, -1);
    const isPrototype =
      Object.hasOwn(value, 'constructor') && value.constructor?.prototype === value;

    if (!isPrototype) {
      if (kind === 'Error' || kind === 'DOMException') return verbatim(String(value));
      // No script can read a promise's state, and the library would call each one pending.
      if (kind === 'Promise') return verbatim('Promise {…}');
      if (kind.endsWith('Element')) return verbatim((value as Element).outerHTML);
      if (kind === 'Map') {
        const map = begin(new Map());
        (value as typeof map).forEach((part, key) => map.set(inner(key), inner(part)));
        return map;
      }
      if (kind === 'Set') {
        const set = begin(new Set());
        (value as typeof set).forEach((part) => set.add(inner(part)));
        return set;
      }
      if (kind === 'NodeList' || kind === 'HTMLCollection') {
        return Array.from(value as ArrayLike<unknown>, inner);
      }
      if (kind !== 'Object' && kind !== 'Array') return value;
    }

    const prototype = Object.getPrototypeOf(value);
    const view = begin(
      Object.setPrototypeOf(kind === 'Array' && !isPrototype ? [] : {}, prototype),
    );
    for (const key of Reflect.ownKeys(value)) {
      const property = Object.getOwnPropertyDescriptor(value, key)!;
      if ('value' in property) property.value = inner(property.value);
      Object.defineProperty(view, key, isPrototype ? { ...property, enumerable: true } : property);
    }
    for (let owner = prototype; owner; owner = Object.getPrototypeOf(owner)) {
      for (const [name, field] of Object.entries(readers.get(owner)?.(value) ?? {})) {
        view[name] = inner(field);
      }
    }
    // For %s: the class's own toString() would not find its # fields on a copy.
    Reflect.defineProperty(view, Symbol.toPrimitive, { value: () => String(value) });
    return view;
  }
  return viewOf;
}
