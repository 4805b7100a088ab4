// Runs inside the sandbox. Each node, list or style is a proxy that asks the host about its members.
import type { Nodes } from './values.js';

/** An object goes by its number, and `{}` is undefined. */
export type Value = string | number | boolean | null | { id?: number };
export type Request = [
  operation: 'global' | 'new' | 'get' | 'takes' | 'set' | 'call' | 'delete' | 'keys',
  id: number,
  name: string,
  args: Value[],
];
/** Empty if the object has no such member. */
export interface Reply {
  value?: Value | (string | string[])[];
  /** The interfaces of an object that is new to the guest, or of an interface. */
  types?: string[];
  isMethod?: true;
  error?: [name: string, message: string];
}

/** What needs more than text to cross. dom/events.ts has the host's end. */
export interface Events {
  listen(
    target: unknown,
    type: string,
    listener: unknown,
    isAdding: boolean,
    capture: boolean,
    once: boolean,
    signal?: AbortSignal,
  ): void;
  create(name: string, type: string, init: object): unknown;
  detailOf(event: unknown): unknown;
}

export interface GuestDom extends Nodes {
  /** Looks up a global, such as `document`. */
  global(name: string): unknown;
}

export function guestDom(send: (request: string) => string, events: Events): GuestDom {
  const { parse, stringify } = JSON;
  const objects: object[] = [];
  const ids = new Map<unknown, number>();
  const interfaces: Record<string, { prototype: object }> = Object.create(null);

  // The members that take a callback live here.
  const listening = (isAdding: boolean) =>
    function (
      this: unknown,
      type: string,
      listener: unknown,
      options?: boolean | AddEventListenerOptions,
    ): void {
      const { capture, once, signal }: AddEventListenerOptions =
        typeof options === 'object' && options ? options : { capture: !!options };
      events.listen(this, `${type}`, listener, isAdding, !!capture, !!once, signal);
    };
  const nothing = (): void => {};
  const { forEach, entries, keys, values } = Array.prototype;
  const iterable = { [Symbol.iterator]: values };
  const list = { ...iterable, forEach, entries, keys, values };
  // The host answers these with an array.
  const iterating = (method: string) =>
    function (this: unknown) {
      return (ask('call', ids.get(this) ?? -1, method).value as string[]).values();
    };
  const ownMembers: Record<string, object> = {
    EventTarget: { addEventListener: listening(true), removeEventListener: listening(false) },
    HTMLElement: { scrollIntoView: nothing },
    CustomEvent: {
      get detail() {
        return events.detailOf(this);
      },
    },
    FormData: {
      entries: iterating('entries'),
      keys: iterating('keys'),
      values: iterating('values'),
      [Symbol.iterator]: iterating('entries'),
      forEach(this: Iterable<string[]>, visit: (...args: unknown[]) => void, self?: unknown) {
        for (const [name, value] of this) visit.call(self, value, name, this);
      },
    },
    HTMLFormElement: iterable,
    HTMLSelectElement: iterable,
    NodeList: list,
    DOMTokenList: list,
    HTMLCollection: iterable,
    NamedNodeMap: iterable,
    CSSStyleDeclaration: iterable,
  };

  function encode(value: unknown): Value {
    if (value === undefined || ids.has(value)) return { id: ids.get(value) };
    const isPlain = value === null || typeof value === 'boolean' || Number.isFinite(value);
    return isPlain ? (value as Value) : `${value}`;
  }

  function ask(operation: Request[0], id: number, name: string, args: unknown[] = []): Reply {
    const reply: Reply = parse(send(stringify([operation, id, name, args.map(encode)])));
    if (!reply.error) return reply;
    const [errorName, message] = reply.error;
    const Maker = [TypeError, ReferenceError].find(({ name }) => name === errorName) ?? Error;
    throw Object.assign(new Maker(message), { name: errorName });
  }

  function decode({ value, types }: Reply): unknown {
    if (value === undefined) return types && interfaceOf(types);
    if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
    return value.id === undefined ? undefined : (objects[value.id] ??= objectOf(value.id, types!));
  }

  function interfaceOf([name, ...parents]: string[]): { prototype: object } {
    if (!name) return Object;
    if (interfaces[name]) return interfaces[name];
    const made = function (...args: unknown[]): unknown {
      if (name.endsWith('Event'))
        return events.create(name, `${args[0]}`, { ...(args[1] as object) });
      return decode(ask('new', 0, name, args));
    };
    Object.defineProperty(made, 'name', { value: name });
    Object.defineProperty(made.prototype, Symbol.toStringTag, { value: name });
    Object.setPrototypeOf(made.prototype, interfaceOf(parents).prototype);
    Object.defineProperties(
      made.prototype,
      Object.getOwnPropertyDescriptors(ownMembers[name] ?? {}),
    );
    if (name === 'Node') {
      Object.assign(made, { ELEMENT_NODE: 1, TEXT_NODE: 3, COMMENT_NODE: 8 });
    }
    return (interfaces[name] = made);
  }

  function objectOf(id: number, types: string[]): object {
    const isLocal = (target: object, key: string | symbol): key is symbol =>
      typeof key === 'symbol' || (key in target && !(key in Object.prototype));
    const ownKeys = (): string[] => ask('keys', id, '').value as string[];
    const setOwn = (target: object, key: string | symbol, value: unknown): boolean => {
      if (typeof key === 'string' && /^on[a-z]+$/.test(key) && types.includes('Node')) {
        events.listen(proxy, key.slice(2), Reflect.get(target, key), false, false, false);
        events.listen(proxy, key.slice(2), value, true, false, false);
      }
      return Reflect.set(target, key, value);
    };
    const proxy: object = new Proxy(Object.create(interfaceOf(types).prototype), {
      get(target, key) {
        const reply = isLocal(target, key) ? {} : ask('get', id, key);
        if ('value' in reply) return decode(reply);
        if (!reply.isMethod) return Reflect.get(target, key, proxy);
        return function (this: unknown, ...args: unknown[]) {
          return decode(ask('call', ids.get(this) ?? -1, key as string, args));
        };
      },
      // The host is asked first, since an expando's value must not be turned into text.
      set: (target, key, value) =>
        !isLocal(target, key) && ask('takes', id, key).value
          ? !!ask('set', id, key, [value])
          : setOwn(target, key, value),
      has: (target, key) => key in target || Reflect.get(proxy, key) !== undefined,
      deleteProperty: (target, key) =>
        isLocal(target, key) ? Reflect.deleteProperty(target, key) : !!ask('delete', id, key),
      ownKeys: (target) => [...ownKeys(), ...Reflect.ownKeys(target)],
      getOwnPropertyDescriptor: (target, key) =>
        !isLocal(target, key) && ownKeys().includes(key)
          ? { value: Reflect.get(proxy, key), enumerable: true, configurable: true }
          : Reflect.getOwnPropertyDescriptor(target, key),
    });
    ids.set(proxy, id);
    return proxy;
  }

  const idOf = ids.get.bind(ids);
  return {
    global: (name) => decode(ask('global', 0, name)),
    encode: (value) => (idOf(value) === undefined ? undefined : `${idOf(value)}`),
    decode: (text) => decode(parse(text)),
  };
}

/** Each is looked up when it is used, so a check that leaves the page alone makes no document. */
export function defineGlobals(
  names: string,
  lookUp: (name: string) => unknown,
  window: object = globalThis,
): void {
  Object.assign(window, { window });
  // The document belongs to no window, so the window's listeners are the document's.
  for (const name of ['addEventListener', 'removeEventListener', 'dispatchEvent']) {
    const forward = (...args: unknown[]): unknown =>
      (lookUp('document') as Record<string, typeof forward>)[name](...args);
    Object.assign(window, { [name]: forward });
  }
  for (const name of names.split(' ')) {
    if (name in window && !/Event$|Storage$|^FormData$/.test(name)) continue;
    Object.defineProperty(window, name, {
      configurable: true,
      get: () => lookUp(name),
      set: (value) => Object.defineProperty(window, name, { value, writable: true }),
    });
  }
}
