// What each kind of value becomes on the other side.
//
// The guest's objects, arrays and functions stay there, behind the live views of proxies.ts. All
// else is copied: a Map, a Date or an error in either direction, and any data of a check's. Each
// message carries the changes to those copies. A check's function becomes one that can only be
// called, so the guest never holds an object of the host's. A Response or the like stays here, and
// the guest gets an empty object whose methods are such functions: see lent/web.ts.
import { type Kind, copyKinds } from './guest/copies.js';
import type { Follow } from './guest/promises.js';
import type { Nodes } from './guest/values.js';
import type { Change, Shape, Wire } from './guest/wire.js';
import { type Unsupported, lostInCopy } from './unsupported.js';
import { vettedProperties } from './vetting.js';

const { kinds, builtins, kindOf, areSame, watchLimit } = copyKinds();
const BUILTIN_NAMES = new Map<unknown, string>(
  Object.entries(builtins).map(([name, value]) => [value, name]),
);
/** As guest/values.ts numbers them. */
const SHARED_SYMBOLS = [Symbol.iterator, Symbol.asyncIterator, Symbol.toPrimitive];

export interface Ref {
  id: number;
  shape: Shape;
  className: string;
  /** As it was when the object first crossed, if that is known. */
  prototype?: unknown;
}

interface Crossed {
  id: number;
  value: unknown;
  /** The host's own version of a guest's built-in. */
  builtin?: object;
  /** For a copy that the guest may change: what the guest believes that it holds. */
  copy?: { kind: Kind; contents: unknown[] };
}

export interface Sides {
  /** The names of the solution's members. */
  members: Set<string>;
  /** The host's view of an object that stays in the guest. */
  viewOf(ref: Ref): object;
  /** For a check's promise: what the guest calls, once it waits for that promise. */
  followerOf(promise: Promise<unknown>): Follow;
  isTestsOwn(source: string): boolean;
  /** See `WebLender`. */
  lender(): { prototypeFor(value: object): object | undefined; isFacade(value: unknown): boolean };
}

export class Crossing {
  nodes: Nodes | undefined;
  /** The classes of the objects that crossed empty, as they are neither data nor the tests' own. */
  readonly withheld = new Set<string>();
  /** The first thing that crossed in this check and does not behave there as the check expects. */
  unsupported: Unsupported | undefined;
  #byId = new Map<number, Crossed>();
  #byValue = new Map<unknown, Crossed>();
  #watched: Crossed[] = [];
  /** The copies to compare before the message that is being written goes. */
  readonly #suspects = new Set<Crossed>();
  #lastId = 0;

  constructor(private readonly sides: Sides) {
    SHARED_SYMBOLS.forEach((symbol, index) => this.#add(index + 1, symbol));
  }

  snapshot(): () => void {
    const saved = [...this.#byId.values()].map((entry) => ({ entry, held: entry.copy?.contents }));
    const { nodes } = this;
    return () => {
      this.#byId = new Map(saved.map(({ entry }) => [entry.id, entry]));
      this.#byValue = new Map(saved.map(({ entry }) => [entry.value, entry]));
      for (const { entry, held } of saved) if (held) entry.copy!.contents = held;
      this.nodes = nodes;
      this.forgetWatched();
    };
  }

  /** What crossed before a check began was only a message. */
  forgetWatched(): void {
    this.#watched = [];
    this.#suspects.clear();
    this.withheld.clear();
    this.unsupported = undefined;
  }

  has(value: unknown): boolean {
    return this.#byValue.has(value);
  }

  isHostsOwn(value: unknown): boolean {
    return (this.#byValue.get(value)?.id ?? 0) < 0;
  }

  /**
   * Only for a prototype or a `constructor`. Were it done for any value, the guest could hand the
   * host's `Object` to a callback that assigns to its argument.
   */
  asHostBuiltin(value: unknown): unknown {
    return this.#byValue.get(value)?.builtin ?? value;
  }

  encode = (value: unknown): Wire => {
    if (typeof value === 'string' || typeof value === 'boolean' || value === null) return value;
    if (value === undefined) return [0];
    if (typeof value === 'bigint') return ['bigint', String(value)];
    if (typeof value === 'number') {
      if (Object.is(value, -0)) return ['number', '-0'];
      return Number.isFinite(value) ? value : ['number', String(value)];
    }
    const known = this.#byValue.get(value);
    if (known?.copy) this.#suspect(known);
    if (known) return [known.id];
    if (typeof value !== 'symbol') return this.#encodeNew(value as object);
    const { id } = this.#add(--this.#lastId, value);
    return ['symbol', id, value.description ?? '', Symbol.keyFor(value) !== undefined];
  };

  /** To be called once for each message, after its values have been encoded. */
  changes(): Change[] {
    const changes: Change[] = [];
    if (this.#watched.length + this.#suspects.size === 0) return changes;
    const compare = ({ id, value, copy }: Crossed): void => {
      const contents = copy!.kind.read(value);
      if (areSame(contents, copy!.contents)) return;
      changes.push([id, (copy!.contents = contents).map(this.encode)]);
    };
    for (const entry of [...this.#watched]) compare(entry);
    for (const entry of this.#suspects) compare(entry);
    this.#suspects.clear();
    return changes;
  }

  decode = (wire: Wire): unknown => {
    if (typeof wire !== 'object' || wire === null) return wire;
    if (typeof wire[0] === 'number') return this.#byId.get(wire[0])?.value;
    switch (wire[0]) {
      case 'number':
        return Number(wire[1]);
      case 'bigint':
        return BigInt(wire[1]);
      case 'symbol':
        return this.#add(wire[1], wire[3] ? Symbol.for(wire[2]) : Symbol(wire[2])).value;
      case 'list':
        return wire[1].map(this.decode);
      case 'node':
        return this.nodes?.decode(wire[1]);
      case 'copy':
        return this.#decodeCopy(wire[1], kinds[wire[2]], wire[3], wire[4]);
      case 'ref': {
        const [, id, shape, className, parent, builtin] = wire;
        const prototype = this.decode(parent);
        const entry = this.#add(id, this.sides.viewOf({ id, shape, className, prototype }));
        entry.builtin = builtins[builtin];
        return entry.value;
      }
    }
    return undefined;
  };

  applyChanges(changes: Change[]): void {
    for (const [id, wires] of changes) {
      const entry = this.#byId.get(id);
      if (entry?.copy) this.#write(entry, wires);
    }
  }

  #add(id: number, value: unknown): Crossed {
    const entry = { id, value };
    this.#byId.set(id, entry);
    this.#byValue.set(value, entry);
    return entry;
  }

  #watch(entry: Crossed, kind: Kind, contents: unknown[]): void {
    entry.copy = { kind, contents };
    if (this.#watched.push(entry) > watchLimit) this.#watched.shift();
  }

  #suspect(entry: Crossed | undefined): void {
    if (!entry?.copy || this.#suspects.has(entry)) return;
    this.#suspects.add(entry);
    for (const each of entry.copy.contents) {
      if (typeof each === 'object') this.#suspect(this.#byValue.get(each));
    }
  }

  #decodeCopy(id: number, kind: Kind, wires: Wire[], prototype: Wire): unknown {
    const entry = this.#add(id, kind.make(wires));
    this.#watch(entry, kind, []);
    this.#write(entry, wires);
    const parent = this.asHostBuiltin(this.decode(prototype));
    if (kind === kinds.Error && typeof parent === 'object')
      Object.setPrototypeOf(entry.value, parent);
    return entry.value;
  }

  #write({ value, copy }: Crossed, wires: Wire[]): void {
    const { kind } = copy!;
    const contents = wires.map(this.decode);
    const hasKeys = kind === kinds.Object || kind === kinds.Error;
    kind.write(value, hasKeys ? vettedProperties(contents, this.sides.members) : contents);
    copy!.contents = kind.read(value);
  }

  #encodeNew(value: object): Wire {
    const builtin = BUILTIN_NAMES.get(value);
    if (builtin) return ['builtin', builtin];
    const lender = this.sides.lender();
    const facade = lender.prototypeFor(value);
    const node = !facade && this.nodes?.encode(value);
    if (node) return ['node', node];
    const entry = this.#add(--this.#lastId, value);
    const copy = (kind: string, contents: unknown[], prototype: unknown): Wire => [
      'copy',
      entry.id,
      kind,
      contents.map(this.encode),
      this.encode(prototype),
    ];
    const prototype = Object.getPrototypeOf(value);
    if (facade) return copy('Prototype', [true], facade);
    if (typeof value === 'function') {
      if (lender.isFacade(value) || this.#isTestsClass(value))
        return copy('Function', kinds.Object.read(value), prototype);
      const only = (key: string): PropertyDescriptor => ({
        value: Reflect.get(value, key),
        configurable: true,
      });
      const shown = Object.create(null, { length: only('length'), name: only('name') });
      return copy('Function', kinds.Object.read(shown), Function.prototype);
    }
    if (prototype === Promise.prototype)
      return ['promise', entry.id, this.encode(this.sides.followerOf(value as Promise<unknown>))];

    const tag = Object.prototype.toString.call(value);
    if (/Generator|Iterator/.test(tag)) {
      return copy('Prototype', kinds.Object.read(iteratorOver(value)), Object.prototype);
    }

    const isArray = prototype === Array.prototype;
    const kind = isArray ? 'Array' : (kindOf(value, prototype) ?? 'Object');
    const isPlain = kind !== 'Object' || tag === '[object Object]';
    const maker = Object.getOwnPropertyDescriptor(value, 'constructor')?.value;
    const isPrototype = typeof maker === 'function' && maker.prototype === value;
    if (isPlain && (lender.isFacade(value) || this.#mayCross(isPrototype ? value : prototype))) {
      this.unsupported ??= lostInCopy(value, kind);
      const contents = kinds[kind].read(value);
      if (!isPrototype) this.#watch(entry, kinds[kind], contents);
      return copy(isPrototype ? 'Prototype' : kind, contents, prototype);
    }
    // A failed assertion holds the expected value, and a library's objects lead to all of the host.
    if (kind === 'Error')
      return copy(kind, kinds.Error.read(new Error('A check failed.')), Error.prototype);
    const className = isPlain ? prototype?.constructor?.name : tag.slice('[object '.length, -1);
    this.withheld.add(className);
    if (!isPlain && /^[A-Z]/.test(className) && className in globalThis)
      return ['lacking', entry.id, className];
    return copy('Prototype', [true], Object.prototype);
  }

  #mayCross(prototype: object | null): boolean {
    if (!prototype || BUILTIN_NAMES.has(prototype)) return true;
    if ((this.#byValue.get(prototype)?.id ?? 0) > 0) return true;
    const maker = Object.getOwnPropertyDescriptor(prototype, 'constructor')?.value;
    if (maker) return this.#isTestsClass(maker);
    return !(Symbol.toStringTag in prototype) && this.#mayCross(Object.getPrototypeOf(prototype));
  }

  /** A class that extends a library's would bring all of that library's methods with it. */
  #isTestsClass(maker: unknown): boolean {
    if (typeof maker !== 'function') return false;
    const source = Function.prototype.toString.call(maker);
    return (
      /^class\b/.test(source) &&
      this.sides.isTestsOwn(source) &&
      this.#mayCross(Object.getPrototypeOf(maker.prototype))
    );
  }
}

/** The methods alone: a generator's prototypes lead to a constructor that turns text into code. */
function iteratorOver(iterator: object): object {
  const keys = ['next', 'return', 'throw', Symbol.iterator, Symbol.asyncIterator];
  const methodOf = (key: PropertyKey) => (value: unknown) =>
    Reflect.get(iterator, key).call(iterator, value);
  return Object.fromEntries(
    keys.filter((key) => key in iterator).map((key) => [key, methodOf(key)]),
  );
}
