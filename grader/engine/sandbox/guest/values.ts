// Runs inside the sandbox: the guest's half of crossing.ts. It keeps the built-ins that it needs,
// as a submission may patch them. Every call counts here, and + is quicker than a template.
import type { Copies, Kind } from './copies.js';
import type { Members, Pins } from './pins.js';
import type { Follow } from './promises.js';
import type { Change, Wire } from './wire.js';

/** How things on the page are written. dom.ts has the guest's, and page-host.ts the host's. */
export interface Nodes {
  encode(value: object): string | undefined;
  decode(text: string): unknown;
}

export interface Crossed {
  id: number;
  value: unknown;
  members?: Members;
  /** For the prototype of a lab's class: how the wire of each of its objects ends. */
  ending?: string;
  /** For a copy: the object behind any proxy, and what the host believes that it holds. */
  copy?: { target: object; kind: Kind; contents: unknown[]; watch?: () => void };
}

export interface GuestValues {
  nodes?: Nodes;
  crossed(value: unknown): Crossed | undefined;
  encode(value: unknown): string;
  encodeAll(values: ArrayLike<unknown>): string;
  decodeAll(wires: Wire[]): unknown[];
  /** The second line of a message, if it needs one. */
  changes(): string;
  applyChanges(changes: Change[]): void;
}

export function guestValues(
  { kinds, builtins, kindOf, areSame, watchLimit }: Copies,
  pins: Pins,
  newTwin: (follow: Follow) => object,
  callHost: (callback: unknown, self: unknown, newTarget: unknown, args: unknown[]) => unknown,
): GuestValues {
  const MAX_STRING = 2_000_000;
  const { stringify } = JSON;
  const { isArray } = Array;
  const { apply, defineProperty, deleteProperty, getOwnPropertyDescriptor } = Reflect;
  const { getPrototypeOf, preventExtensions, setPrototypeOf } = Reflect;

  const { slice } = String.prototype;
  const { BigInt, Proxy, Symbol } = globalThis;
  const builtinNames = new Map(Object.entries(builtins).map(([name, value]) => [value, name]));
  const byId: Crossed[] = Object.setPrototypeOf([{ id: 0, value: undefined }], null);
  const byValue = new Map<unknown, Crossed>();
  const remember = byValue.set.bind(byValue);
  const builtinName = builtinNames.get.bind(builtinNames);
  /** Copies that a proxy saw being changed, and those that only comparing can tell about. */
  let suspects: Crossed[] = [];
  const watched: Crossed[] = [];
  let watchCount = 0;
  let count = 0;

  const crossed = byValue.get.bind(byValue);
  const ownValue = (object: unknown, key: string): unknown =>
    object ? getOwnPropertyDescriptor(object as object, key)?.value : undefined;
  const quoted = (text: unknown, max: number): string =>
    stringify(typeof text === 'string' ? apply(slice, text, [0, max]) : '');
  function add(id: number, value: unknown): Crossed {
    const entry = (byId[id] = { id, value });
    remember(value, entry);
    return entry;
  }

  function encode(value: unknown): string {
    if (typeof value === 'string') {
      return value.length > MAX_STRING ? quoted(value, MAX_STRING) : stringify(value);
    }
    if (typeof value === 'number') {
      if (value === 0 && 1 / value < 0) return '["number","-0"]';
      return value - value === 0 ? '' + value : '["number","' + value + '"]';
    }
    if (value === null || typeof value === 'boolean') return '' + value;
    if (value === undefined) return '[0]';
    if (typeof value === 'bigint') return '["bigint","' + value + '"]';
    const known = crossed(value);
    if (known) {
      if (known.copy && !known.copy.watch) suspects[suspects.length] = known;
      return '[' + known.id + ']';
    }
    if (typeof value !== 'symbol') return encodeNew(value, true);
    const isRegistered = Symbol.keyFor(value) !== undefined;
    return `["symbol",${add(++count, value).id},${quoted(value.description, 100)},${isRegistered}]`;
  }

  /** The prototype goes along, but not that one's, as a chain of them may have no end. */
  function encodeNew(value: object, withPrototype: boolean): string {
    const node = self.nodes?.encode(value);
    if (node) return `["node",${stringify(node)}]`;
    const prototype = getPrototypeOf(value);
    const parent = crossed(prototype);
    const members = pins.membersOf(value, prototype);
    if (parent?.ending) {
      add(++count, value).members = members;
      return '["ref",' + count + parent.ending;
    }

    const kind = kindOf(value, prototype);
    const entry = add(++count, value);
    const sendsParent = prototype && !parent && withPrototype;
    if (kind) {
      const contents = kinds[kind].read(value);
      entry.copy = { target: value, kind: kinds[kind], contents };
      // Errors are many, slow to compare, and seldom changed.
      if (kind !== 'Error') watched[watchCount++ % watchLimit] = entry;
      return `["copy",${entry.id},"${kind}",${encodeAll(contents)},${encode(prototype)}]`;
    }
    entry.members = members;
    const isPromise =
      prototype === builtins['Promise.prototype'] && !ownValue(value, 'constructor');
    const shape = isArray(value) ? 'array' : isPromise ? 'promise' : typeof value;
    const maker = shape === 'function' ? value : ownValue(prototype, 'constructor');
    const className = quoted(ownValue(maker, 'name'), 100);
    const parentWire = sendsParent ? encodeNew(prototype, false) : `[${parent?.id ?? 0}]`;
    const ending = `,"${shape}",${className},${parentWire},"${builtinName(value) ?? ''}"]`;
    const isInstance = members && shape === 'object' && !ownValue(value, 'constructor');
    if (parent && isInstance && withPrototype) parent.ending = ending;
    return '["ref",' + entry.id + ending;
  }

  function encodeAll(values: ArrayLike<unknown>): string {
    let text = '';
    for (let i = 0; i < values.length; i++) text += i ? ',' + encode(values[i]) : encode(values[i]);
    return '[' + text + ']';
  }

  function decode(wire: Wire): unknown {
    if (typeof wire !== 'object' || wire === null) return wire;
    if (typeof wire[0] === 'number') return byId[wire[0]].value;
    switch (wire[0]) {
      case 'number':
        return +wire[1];
      case 'bigint':
        return BigInt(wire[1]);
      case 'symbol':
        return add(wire[1], wire[3] ? Symbol.for(wire[2]) : Symbol(wire[2])).value;
      case 'builtin':
        return builtins[wire[1]];
      case 'promise':
        return add(wire[1], newTwin(decode(wire[2]) as Follow)).value;
      case 'lacking':
        return add(wire[1], unusable(wire[2])).value;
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
      const wire = wires[i] as Wire;
      if (typeof wire !== 'object' || wire === null) continue;
      wires[i] = wire.length === 1 ? byId[wire[0]].value : decode(wire);
    }
    return wires;
  }

  function decodeCopy(id: number, name: string, wires: Wire[], prototype: Wire): unknown {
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

  /** Its error is the one for a missing global, which lacking.ts knows for a limit of the grader's. */
  function unusable(className: string): object {
    const get = (_: object, key: PropertyKey): undefined => {
      if (typeof key === 'symbol' || key === 'then') return undefined;
      throw new ReferenceError(`'${className}' is not defined`);
    };
    return new Proxy({}, { get });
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
    if (suspects.length + watched.length === 0) return '';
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
    return text && `\n[${text}]`;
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
