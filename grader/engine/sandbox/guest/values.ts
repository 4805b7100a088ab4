// Runs inside the sandbox: the guest's half of crossing.ts. It keeps the built-ins that it needs,
// as a submission may patch them.
import type { Copies, Kind } from './copies.js';
import type { Members, Pins } from './pins.js';
import type { Change, Wire } from './wire.js';

/** How things on the page are written. dom.ts has the guest's, and dom/page.ts the host's. */
export interface Nodes {
  encode(value: object): string | undefined;
  decode(text: string): unknown;
}

export interface Crossed {
  id: number;
  value: unknown;
  members?: Members;
  /** For a copy: the object behind any proxy, and what the host believes that it holds. */
  copy?: { target: object; kind: Kind; contents: unknown[]; watch?: () => void };
}

export interface GuestValues {
  nodes?: Nodes;
  crossed(value: unknown): Crossed | undefined;
  encode(value: unknown): string;
  encodeAll(values: ArrayLike<unknown>): string;
  decodeAll(wires: Wire[]): unknown[];
  changes(): string;
  applyChanges(changes: Change[]): void;
}

export function guestValues(
  { kinds, builtins, kindOf, areSame, watchLimit }: Copies,
  pins: Pins,
  callHost: (callback: unknown, self: unknown, newTarget: unknown, args: unknown[]) => unknown,
): GuestValues {
  const { stringify } = JSON;
  const { isArray } = Array;
  const { apply, defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
  const { getPrototypeOf, preventExtensions, setPrototypeOf } = Reflect;
  const { get: lookUp, set: remember } = Map.prototype;
  const { slice } = String.prototype;
  const { BigInt, Promise, Proxy, Symbol } = globalThis;
  const builtinNames = new Map(Object.entries(builtins).map(([name, value]) => [value, name]));
  const byId: Record<number, Crossed> = Object.create(null);
  const byValue = new Map<unknown, Crossed>();
  /** Copies that a proxy saw being changed, and those that only comparing can tell about. */
  let suspects: Crossed[] = [];
  const watched: Crossed[] = [];
  let watchCount = 0;
  let count = 0;

  const crossed = (value: unknown): Crossed | undefined => apply(lookUp, byValue, [value]);
  const ownValue = (object: unknown, key: string): unknown =>
    object ? getOwnPropertyDescriptor(object as object, key)?.value : undefined;
  const quoted = (text: unknown, max: number): string =>
    stringify(typeof text === 'string' ? apply(slice, text, [0, max]) : '');
  function add(id: number, value: unknown): Crossed {
    apply(remember, byValue, [value, (byId[id] = { id, value })]);
    return byId[id];
  }

  function encode(value: unknown): string {
    const type = typeof value;
    if (type === 'string') return quoted(value, 2_000_000);
    if (value === null || type === 'boolean') return `${value}`;
    if (value === undefined) return '["undefined"]';
    if (type === 'bigint') return `["bigint","${value}"]`;
    if (typeof value === 'number') {
      if (value === 0 && 1 / value < 0) return '["number","-0"]';
      return value - value === 0 ? `${value}` : `["number","${value}"]`;
    }
    const known = crossed(value);
    if (known?.copy && !known.copy.watch) suspects[suspects.length] = known;
    if (known) return `["known",${known.id}]`;
    if (typeof value !== 'symbol') return encodeNew(value as object);
    const isRegistered = Symbol.keyFor(value) !== undefined;
    return `["symbol",${add(++count, value).id},${quoted(value.description, 100)},${isRegistered}]`;
  }

  function encodeNew(value: object): string {
    const node = self.nodes?.encode(value);
    if (node) return `["node",${stringify(node)}]`;
    const prototype = getPrototypeOf(value);
    const kind = kindOf(value, prototype);
    if (kind) {
      const contents = kinds[kind].read(value);
      const entry = add(++count, value);
      entry.copy = { target: value, kind: kinds[kind], contents };
      watched[watchCount++ % watchLimit] = entry;
      return `["copy",${entry.id},"${kind}",${encodeAll(contents)},${encode(prototype)}]`;
    }
    const isPromise = prototype === builtins['Promise.prototype'];
    const shape = isArray(value) ? 'array' : isPromise ? 'promise' : typeof value;
    const maker = shape === 'function' ? value : ownValue(prototype, 'constructor');
    const className = quoted(ownValue(maker, 'name'), 100);
    const builtin = apply(lookUp, builtinNames, [value]) ?? '';
    const members = pins.membersOf(value, prototype);
    add(++count, value).members = members;
    return `["ref",${count},"${shape}",${className},${crossed(prototype)?.id ?? 0},"${builtin}"]`;
  }

  function encodeAll(values: ArrayLike<unknown>): string {
    let text = '';
    for (let i = 0; i < values.length; i++) text += i ? `,${encode(values[i])}` : encode(values[i]);
    return `[${text}]`;
  }

  function decode(wire: Wire): unknown {
    if (typeof wire !== 'object' || wire === null) return wire;
    switch (wire[0]) {
      case 'known':
        return byId[wire[1]].value;
      case 'number':
        return +wire[1];
      case 'bigint':
        return BigInt(wire[1]);
      case 'symbol':
        return add(wire[1], wire[3] ? Symbol.for(wire[2]) : Symbol(wire[2])).value;
      case 'builtin':
        return builtins[wire[1]];
      case 'node':
        return self.nodes!.decode(wire[1]);
      case 'copy':
        return decodeCopy(wire[1], wire[2], wire[3], wire[4]);
    }
    return undefined;
  }

  /** In place: assigning to an index that exists cannot reach a setter on a patched prototype. */
  function decodeAll(wires: unknown[]): unknown[] {
    for (let i = 0; i < wires.length; i++) {
      if (typeof wires[i] === 'object') wires[i] = decode(wires[i] as Wire);
    }
    return wires;
  }

  function decodeCopy(id: number, name: string, wires: Wire[], prototype: Wire): unknown {
    if (name === 'Promise') {
      // The host settles it through the functions that are filed under the next two numbers.
      const promise = new Promise((resolve, reject) => [add(id - 1, resolve), add(id - 2, reject)]);
      return add(id, promise).value;
    }
    const kind = kinds[name] ?? kinds.Object;
    const target = name === 'Function' ? callback() : kind.make(wires);
    const isProxied = name === 'Array' || name === 'Object';
    const traps: ProxyHandler<object> = { __proto__: null } as object;
    const entry = add(id, isProxied ? new Proxy(target, traps) : target);
    const contents = decodeAll(wires);
    setPrototypeOf(target, decode(prototype) as object);
    kind.write(target, contents);
    if (!kinds[name]) return target;
    entry.copy = { target, kind, contents };
    if (isProxied) (entry.copy.watch = () => watchWrites(entry, traps))();
    else watched[watchCount++ % watchLimit] = entry;
    return entry.value;
  }

  function callback(): object {
    return function called(this: unknown, ...args: unknown[]): unknown {
      return callHost(called, this, new.target, args);
    };
  }

  /** The first write takes the traps away again, so that a sort in place pays for only one. */
  function watchWrites(entry: Crossed, traps: ProxyHandler<object>): void {
    const noting =
      (operation: (...args: never[]) => boolean) =>
      (...args: unknown[]): boolean => {
        traps.defineProperty = traps.deleteProperty = traps.preventExtensions = undefined;
        suspects[suspects.length] = entry;
        return apply(operation, undefined, args);
      };
    traps.defineProperty = noting(defineProperty);
    traps.deleteProperty = noting(deleteProperty);
    traps.preventExtensions = noting(preventExtensions);
  }

  function changes(): string {
    if (suspects.length + watched.length === 0) return '[]';
    for (let i = 0; i < watched.length; i++) suspects[suspects.length] = watched[i];
    const seen: Record<number, boolean> = { __proto__: null } as never;
    let text = '';
    for (let i = 0; i < suspects.length; i++) {
      const { id, copy } = suspects[i];
      if (seen[id]) continue;
      seen[id] = true;
      copy!.watch?.();
      const contents = copy!.kind.read(copy!.target);
      if (areSame(contents, copy!.contents)) continue;
      copy!.contents = contents;
      text += `${text && ','}[${id},${encodeAll(contents)}]`;
    }
    suspects = [];
    return `[${text}]`;
  }

  function applyChanges(list: Change[]): void {
    for (let i = 0; i < list.length; i++) {
      const copy = byId[list[i][0]].copy!;
      copy.kind.write(copy.target, (copy.contents = decodeAll(list[i][1])));
    }
  }

  const self: GuestValues = { crossed, encode, encodeAll, decodeAll, changes, applyChanges };
  add(++count, Symbol.iterator);
  add(++count, Symbol.asyncIterator);
  add(++count, Symbol.toPrimitive);
  return self;
}
