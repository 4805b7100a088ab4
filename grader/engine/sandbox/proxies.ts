// Live views of the guest's objects, so that a check is written as if they were its own. A copy
// would hide bugs, such as a getter that leaks its private array.
import { type Call, SubmissionFailure, Thrown } from './failures.js';
import type { Operation, Reply, Shape, Wire } from './guest/bridge.js';

const MAX_LENGTH = 10_000;
const MAX_RECEIVED = 20_000_000;

interface Ref {
  id: number;
  className: string;
  /** 0 if the prototype has not crossed yet. */
  prototypeId: number;
}

const refs = new WeakMap<object, Ref>();

export function classNameOf(value: object): string | undefined {
  return refs.get(value)?.className;
}

export class Proxies {
  /** In order, the calls that a check made. */
  readonly calls: Call[] = [];
  #byId = new Map<number, object>();
  #received = 0;
  /** Methods and prototypes do not change, and reading them again would double the traffic. */
  readonly #fixed = new Map<string, unknown>();

  constructor(
    private readonly send: (request: string) => string,
    /** The names of the solution's members. */
    private readonly members: Set<string>,
  ) {}

  /** The value in one of the guest's replies. */
  receive(text: string): unknown {
    if ((this.#received += text.length) > MAX_RECEIVED) {
      throw new SubmissionFailure('Your code returned far more data than this check asks for.');
    }
    const reply = JSON.parse(text) as Reply;
    if (!Array.isArray(reply)) return reply;
    if (reply[0] === 'thrown') throw new Thrown(reply[1], reply[2], reply[3]);
    if (reply[0] === 'number') return Number(reply[1]);
    if (reply[0] === 'bigint') return BigInt(reply[1]);
    if (reply[0] === 'symbol') return Symbol(reply[1]);
    if (reply[0] !== 'ref') return undefined;
    const [, id, shape = 'object', className = '', prototypeId = 0] = reply;
    if (!this.#byId.has(id)) this.#byId.set(id, this.#proxy({ id, className, prototypeId }, shape));
    return this.#byId.get(id);
  }

  snapshot(): () => void {
    const saved = new Map(this.#byId);
    return () => {
      this.#byId = new Map(saved);
      this.calls.length = 0;
      this.#received = 0;
      this.#fixed.clear();
    };
  }

  #perform(operation: Operation, ...args: unknown[]): unknown {
    return this.receive(this.send(JSON.stringify([operation, args.map(encode)])));
  }

  #proxy(ref: Ref, shape: Shape): object {
    if (shape === 'objectPrototype') return Object.prototype;
    // A bound function can be constructed, and has no fixed `prototype` for a proxy to honour.
    const target = shape === 'array' ? [] : shape === 'function' ? function () {}.bind(null) : {};
    const isOurs = (key: string | symbol): key is symbol =>
      typeof key === 'symbol' || (shape === 'array' && key !== 'length' && key in target);
    const { className } = ref;

    const proxy: object = new Proxy(target, {
      get: (_, key) => (isOurs(key) ? Reflect.get(target, key) : this.#get(proxy, ref, key)),
      set: (_, key, value) =>
        !isOurs(key) &&
        this.#traced({ className, member: key }, () => !!this.#perform('set', proxy, key, value)),
      has: (_, key) => (isOurs(key) ? key in target : !!this.#perform('has', proxy, key)),
      deleteProperty: (_, key) => !isOurs(key) && !!this.#perform('deleteProperty', proxy, key),
      ownKeys: () =>
        [...(this.#perform('ownKeys', proxy) as unknown[])].filter(
          (key) => typeof key === 'string',
        ),
      getOwnPropertyDescriptor: (_, key) => {
        const found = !isOurs(key) && this.#perform('getOwnPropertyDescriptor', proxy, key);
        if (!found) return undefined;
        const { enumerable, value } = found as PropertyDescriptor;
        const configurable = shape !== 'array' || key !== 'length';
        return { enumerable, configurable, writable: true, value: this.#vetted(key, value) };
      },
      getPrototypeOf: () =>
        shape === 'object'
          ? (this.#byId.get(ref.prototypeId) ??
            (this.#perform('getPrototypeOf', proxy) as object | null))
          : Object.getPrototypeOf(target),
      apply: (_, self, args) =>
        this.#withArrays(args, (sent) => this.#perform('apply', proxy, self, sent)),
      construct: (_, args) =>
        this.#traced({ className, member: 'constructor', args }, () =>
          this.#withArrays(args, (sent) => this.#perform('construct', proxy, sent)),
        ) as object,
    });
    refs.set(proxy, ref);
    return proxy;
  }

  #get(owner: object, { id, className }: Ref, member: string): unknown {
    const read = (): unknown => {
      const key = `${id}.${member}`;
      const value =
        this.#fixed.get(key) ?? this.#vetted(member, this.#perform('get', owner, member));
      const isMethod = typeof value === 'function' && this.members.has(member);
      if (isMethod || member === 'prototype') this.#fixed.set(key, value);
      return value;
    };
    if (!this.members.has(member) || member === 'constructor') return read();
    const value = this.#traced({ className, member }, read);
    if (typeof value !== 'function') return value;
    const method = (...args: unknown[]): unknown =>
      this.#traced({ className, member, args }, () => Reflect.apply(value, owner, args));
    // Bound, so that turning it into text shows none of this file.
    return method.bind(null);
  }

  /** Vitest calls `asymmetricMatch` and the like if it finds them, and would believe the answer. */
  #vetted(key: string | symbol, value: unknown): unknown {
    if (key === 'length' && Number(value) > MAX_LENGTH) {
      throw new SubmissionFailure(`Your code made an array of more than ${MAX_LENGTH} elements.`);
    }
    const isKnown =
      key === 'constructor' || this.members.has(key as string) || /^\d+$/.test(String(key));
    return typeof value === 'function' && !isKnown ? undefined : value;
  }

  #traced<T>(call: Call, work: () => T): T {
    this.calls.push(call);
    try {
      return (call.result = work());
    } catch (error) {
      throw (call.error = error);
    }
  }

  /** A check's own arrays are copied in, so what the callee did to them must be copied back. */
  #withArrays(args: unknown[], call: (sent: unknown[]) => unknown): unknown {
    const isOurs = (arg: unknown): arg is unknown[] => Array.isArray(arg) && !refs.has(arg);
    const sent = args.map((arg) => (isOurs(arg) ? this.#perform('identity', arg) : arg));
    const result = call(sent);
    args.forEach((arg, index) => {
      if (isOurs(arg)) arg.splice(0, arg.length, ...(sent[index] as unknown[]));
    });
    return result;
  }
}

function encode(value: unknown): Wire {
  if (value === undefined) return ['undefined'];
  if (typeof value === 'number' && !Number.isFinite(value)) return ['number', String(value)];
  if (Object(value) !== value) return value as Wire;
  const ref = refs.get(value as object);
  if (ref) return ['ref', ref.id];
  if (Array.isArray(value)) return ['new', Array.from(value, encode)];
  if (typeof value === 'function') throw new Error('A check cannot pass its own function in.');
  const entries = Object.entries(value as object).map(([key, each]) => [key, encode(each)]);
  return ['new', Object.fromEntries(entries)];
}
