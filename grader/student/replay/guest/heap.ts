// Runs inside the sandbox, where it is sent as source. It numbers the objects that a run makes, and
// finds which of them have changed. It runs none of the student's getters.
import type { Slot, Thing, Value } from '../recording.js';

export interface Heap {
  /** Each Thing that is new or different. The recorder empties this once it has sent it. */
  changed: Record<number, Thing>;
  /** How many values have been read. It stands for the time that recording has taken. */
  work: number;
  newId(): number;
  addClass(made: object, readPrivate?: (it: object) => object): void;
  /** False for a function, and for a class with no static fields. */
  holdsData(value: unknown): boolean;
  /** An object is also marked, for the next `scan`. */
  valueOf(value: unknown): Value;
  /** Looks at the marked objects, and at all that they lead to. */
  scan(): void;
}

export function guestHeap(): Heap {
  const MAX_ITEMS = 300;
  const MAX_OBJECTS = 500;
  const MAX_TEXT = 80;
  const { getOwnPropertyDescriptor, getPrototypeOf, is, keys } = Object;
  const { toString } = Object.prototype;
  const HOLE = {};

  interface Entry extends Pick<Thing, 'shape' | 'label'> {
    id: number;
    /** Gives what the object holds now: a name, a value, a name, a value, and so on. */
    read(): unknown[];
    object: object;
    contents?: unknown[];
    children: Entry[];
    markedIn: number;
  }
  const entries = new Map<unknown, Entry>();
  /** By each of the student's classes, and by its prototype. */
  const privateReaders = new Map<unknown, ((it: object) => object) | undefined>();
  let marked: Entry[] = [];
  let [lastId, round] = [0, 1];

  function ownFields(object: object, names: string[], contents: unknown[] = []): unknown[] {
    for (const name of names) {
      const property = getOwnPropertyDescriptor(object, name)!;
      if ('value' in property) contents.push(name, property.value);
    }
    return contents;
  }

  function readArray(array: unknown[]): unknown[] {
    const { length } = array;
    const contents: unknown[] = [];
    for (let i = 0; i < length && i < MAX_ITEMS; i++)
      contents.push(i, i in array ? array[i] : HOLE);
    // A write to `array[-1]` makes a property, and is a mistake worth seeing.
    const names = length <= MAX_ITEMS ? keys(array) : [];
    const isIndex = (name: string): boolean => `${+name >>> 0}` === name;
    if (names.length > 0 && !isIndex(names[names.length - 1]))
      ownFields(
        array,
        names.filter((name) => !isIndex(name)),
        contents,
      );
    return contents;
  }

  function readerOf(object: object, tag: string): Entry['read'] {
    if (tag === 'Array') return () => readArray(object as unknown[]);
    if (tag === 'Set' || tag === 'Map') {
      const pairs = (): unknown[][] => [...(object as Set<unknown>).entries()].slice(0, MAX_ITEMS);
      const nameOf = (key: unknown, index: number): unknown =>
        tag === 'Set' || isObject(key) ? index : textOf(key);
      return () => pairs().flatMap(([key, value], index) => [nameOf(key, index), value]);
    }
    // Reading an element of the page would count as the student's own use of it.
    if (!['Object', 'Function', 'Error'].includes(tag)) return () => [];
    const readers: ((it: object) => object)[] = [];
    for (let owner = object; owner; owner = getPrototypeOf(owner)) {
      const reader = privateReaders.get(owner);
      if (reader) readers.unshift(reader);
    }
    return () => {
      const contents: unknown[] = tag === 'Error' ? ['message', (object as Error).message] : [];
      for (const reader of readers) {
        const fields = reader(object) as Record<string, unknown>;
        for (const name in fields) contents.push(name, fields[name]);
      }
      return ownFields(object, keys(object).slice(0, MAX_ITEMS), contents);
    };
  }

  function entryOf(object: object): Entry {
    let entry = entries.get(object);
    if (entry) return entry;
    const tag = toString.call(object).slice('[object '.length, -1);
    const isClass = typeof object === 'function';
    const label = (isClass ? object : getPrototypeOf(object)?.constructor)?.name || tag;
    const shape = isClass ? 'class' : tag === 'Array' ? 'list' : 'object';
    const read = readerOf(object, tag);
    entry = { id: ++lastId, shape, label, read, object, children: [], markedIn: 0 };
    entries.set(object, entry);
    return entry;
  }

  function isObject(value: unknown): value is object {
    if (typeof value === 'function') return privateReaders.has(value);
    return typeof value === 'object' && value !== null && !(value instanceof RegExp);
  }

  function textOf(value: unknown): string {
    if (typeof value === 'function') return `function ${value.name}`.trim();
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value !== 'string') return is(value, -0) ? '-0' : String(value);
    return JSON.stringify(value.length > MAX_TEXT ? `${value.slice(0, MAX_TEXT)}…` : value);
  }

  function mark(entry: Entry): void {
    if (entry.markedIn === round) return;
    entry.markedIn = round;
    marked.push(entry);
  }

  function valueOf(value: unknown): Value {
    if (!isObject(value)) return textOf(value);
    const entry = entryOf(value);
    mark(entry);
    return entry.id;
  }

  function look(entry: Entry): void {
    const [before, now] = [entry.contents, entry.read()];
    const length = entry.shape === 'list' ? (entry.object as unknown[]).length : undefined;
    now.push(length);
    heap.work += now.length;
    let isSame = before?.length === now.length;
    for (let i = 0; isSame && i < now.length; i++)
      isSame = before![i] === now[i] || is(before![i], now[i]);
    if (isSame) return entry.children.forEach(mark);

    const [slots, children]: [Slot[], Entry[]] = [[], []];
    for (let i = 0; i < now.length - 1; i += 2) {
      const value = now[i + 1];
      if (value === HOLE) continue;
      slots.push({ name: `${now[i]}`, value: valueOf(value) });
      if (isObject(value)) children.push(entryOf(value));
    }
    heap.changed[entry.id] = { shape: entry.shape, label: entry.label, slots, length };
    entry.contents = now;
    entry.children = children;
  }

  const heap: Heap = {
    changed: {},
    work: 0,
    newId: () => ++lastId,
    addClass(made, readPrivate) {
      privateReaders.set(made, readPrivate).set((made as typeof Object).prototype, readPrivate);
    },
    holdsData: (value) =>
      typeof value !== 'function' || (isObject(value) && entryOf(value).read().length > 0),
    valueOf,
    scan() {
      for (let i = 0; i < marked.length && i < MAX_OBJECTS; i++) look(marked[i]);
      marked = [];
      round++;
    },
  };
  return heap;
}
