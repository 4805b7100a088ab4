// Runs on both sides. Data that cannot stay behind a proxy is copied, and the copies are kept
// alike by sending their contents, as a flat list, whenever those change.

/* eslint-disable @typescript-eslint/no-explicit-any */
export interface Kind {
  /** A new one, given contents of which only the strings and the length can be used yet. */
  make(contents: unknown[]): object;
  read(object: any): unknown[];
  write(object: any, contents: any[]): void;
}

export interface Copies {
  /** `Object` and `Error` have a flag, then a key, flags, a value or getter, and a setter for each property. */
  kinds: Record<string, Kind>;
  /** Such as `Map` and `Map.prototype`. Never `Function`, which would turn text into host code. */
  builtins: Record<string, object>;
  /** For a Map, a Date, an error and the like: what both sides copy. */
  kindOf(object: object, prototype: unknown): string | undefined;
  areSame(a: unknown[], b: unknown[]): boolean;
  /** How many copies, the latest, are compared at each crossing. Others are when they cross again. */
  watchLimit: number;
}

/** It keeps the built-ins that it needs, as a submission may patch them. */
export function copyKinds(): Copies {
  const { apply, defineProperty, deleteProperty, getOwnPropertyDescriptor, ownKeys } = Reflect;
  const { create, freeze, hasOwn, is, isExtensible, isFrozen, preventExtensions } = Object;
  const { toString } = Object.prototype;
  const globals = globalThis as any;
  const [ENUMERABLE, CONFIGURABLE, WRITABLE, ACCESSOR] = [1, 2, 4, 8];
  const kinds: Copies['kinds'] = create(null);
  const builtins: Copies['builtins'] = create(null);
  const append = (list: unknown[], items: ArrayLike<unknown>, from = 0): unknown[] => {
    for (let i = from; i < items.length; i++) list[list.length] = items[i];
    return list;
  };

  const withProperties = (make: () => object, skipped?: string): Kind => ({
    make,
    read(object) {
      const contents: unknown[] = [isExtensible(object)];
      const keys = ownKeys(object);
      for (let i = 0; i < keys.length; i++) {
        if (keys[i] === skipped) continue;
        const found = getOwnPropertyDescriptor(object, keys[i])!;
        const isData = hasOwn(found, 'value');
        const flags =
          (found.enumerable ? ENUMERABLE : 0) |
          (found.configurable ? CONFIGURABLE : 0) |
          (isData ? (found.writable ? WRITABLE : 0) : ACCESSOR);
        append(contents, [keys[i], flags, isData ? found.value : found.get, found.set]);
      }
      return contents;
    },
    write(object, contents) {
      const keys = ownKeys(object);
      for (let i = 0; i < keys.length; i++)
        if (keys[i] !== skipped) deleteProperty(object, keys[i]);
      for (let i = 1; i < contents.length; i += 4) {
        const flags = contents[i + 1];
        const made: PropertyDescriptor =
          flags & ACCESSOR
            ? { get: contents[i + 2], set: contents[i + 3] }
            : { value: contents[i + 2], writable: !!(flags & WRITABLE) };
        made.enumerable = !!(flags & ENUMERABLE);
        made.configurable = !!(flags & CONFIGURABLE);
        defineProperty(object, contents[i], made);
      }
      if (!contents[0]) preventExtensions(object);
    },
  });
  kinds.Object = withProperties(() => ({}));
  const BaseError = Error;
  kinds.Error = withProperties(() => new BaseError(), 'stack');
  kinds.Array = {
    make: () => [],
    read: (array) => append([isFrozen(array)], array),
    write(array, contents) {
      if (isFrozen(array)) return;
      array.length = 0;
      append(array, contents, 1);
      if (contents[0]) freeze(array);
    },
  };

  for (const [name, adder, width] of [['Map', 'set', 2] as const, ['Set', 'add', 1] as const]) {
    const Collection = globals[name];
    const { forEach, clear, [adder]: add } = Collection.prototype;
    kinds[name] = {
      make: () => new Collection(),
      read(collection) {
        const contents: unknown[] = [];
        const take = (value: unknown, key: unknown): unknown =>
          append(contents, width === 2 ? [key, value] : [key]);
        apply(forEach, collection, [take]);
        return contents;
      },
      write(collection, contents) {
        apply(clear, collection, []);
        for (let i = 0; i < contents.length; i += width) {
          apply(add, collection, [contents[i], contents[i + 1]]);
        }
      },
    };
  }

  const { Date, RegExp, ArrayBuffer, Uint8Array } = globals;
  const { getTime, setTime } = Date.prototype;
  kinds.Date = {
    make: () => new Date(0),
    read: (date) => [apply(getTime, date, [])],
    write: (date, contents) => apply(setTime, date, contents),
  };
  kinds.RegExp = {
    make: (contents) => new RegExp(contents[0], contents[1]),
    read: (pattern) => [pattern.source, pattern.flags, pattern.lastIndex],
    write: (pattern, contents) => (pattern.lastIndex = +contents[2]),
  };
  const numbers = 'Int8 Uint8 Uint8Clamped Int16 Uint16 Int32 Uint32 Float32 Float64';
  for (const name of `${numbers} BigInt64 BigUint64`.split(' ')) {
    const Typed = globals[`${name}Array`];
    kinds[`${name}Array`] = {
      make: (contents) => new Typed(contents.length),
      read: (array) => append([], array),
      write(array, contents) {
        for (let i = 0; i < contents.length; i++) array[i] = contents[i];
      },
    };
  }
  kinds.ArrayBuffer = {
    make: (contents) => new ArrayBuffer(contents.length),
    read: (buffer) => append([], new Uint8Array(buffer)),
    write: (buffer, contents) => kinds.Uint8Array.write(new Uint8Array(buffer), contents),
  };

  const others = `AggregateError EvalError RangeError ReferenceError SyntaxError TypeError URIError
    Promise String Number Boolean BigInt Symbol`;
  for (const name of [...Object.keys(kinds), ...others.split(/\s+/)]) {
    builtins[name] = globals[name];
    builtins[`${name}.prototype`] = globals[name].prototype;
  }
  builtins['Function.prototype'] = Function.prototype;
  const { get: lookUp } = Map.prototype;
  const byPrototype = new Map(
    Object.keys(kinds)
      .filter((name) => !['Object', 'Array', 'Error'].includes(name))
      .map((name) => [globals[name].prototype, name]),
  );

  return {
    kinds,
    builtins,
    watchLimit: 250,
    kindOf(object, prototype) {
      const kind = apply(lookUp, byPrototype, [prototype]);
      // A subclass's prototype inherits from Map's too, but is no Map.
      if (kind) return hasOwn(object, 'constructor') ? undefined : kind;
      return apply(toString, object, []) === '[object Error]' ? 'Error' : undefined;
    },
    areSame(a, b) {
      if (a.length !== b.length) return false;
      for (let i = 0; i < a.length; i++) if (a[i] !== b[i] && !is(a[i], b[i])) return false;
      return true;
    },
  };
}
