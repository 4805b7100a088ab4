// The globals that a test sees. They are the host's, so a submission cannot change them. What a
// test does to them, as with `vi.spyOn(Math, 'random')`, is done to the submission's as well.
import { type Clock, timeGlobals } from '../sandbox/guest/clock.js';
import { seededRandom } from '../sandbox/guest/random.js';
import { webClass } from '../sandbox/lent/web.js';
import { classNameOf } from '../sandbox/proxies.js';
import type { Realm } from '../sandbox/realm.js';
import { testsProxies } from '../sandbox/unsupported.js';

type Properties = Record<PropertyKey, unknown>;

interface Override {
  owner: string;
  key: PropertyKey;
  original: unknown;
  undo(inRealmToo: boolean): void;
}

export class TestGlobals {
  /** Whatever is not here is the host's own. */
  readonly scope: Properties = Object.create(null);
  /** The test's `globalThis`. */
  readonly global: Properties;
  #random = seededRandom();
  #overrides: Override[] = [];
  readonly #sharedObjects = new Set<unknown>();

  constructor(
    clock: () => Clock,
    private readonly realm: () => Realm | undefined,
  ) {
    const time = timeGlobals(clock);
    const copyOf = (object: object): Properties =>
      Object.create(Object.prototype, Object.getOwnPropertyDescriptors(object));
    const randomValues = {
      randomUUID: () => crypto.randomUUID(),
      getRandomValues: (array: Uint8Array<ArrayBuffer>) => crypto.getRandomValues(array),
    };
    const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
    const global = (this.global = this.#shared('globalThis', this.scope, globalThis));
    Object.assign(this.scope, time, {
      Math: this.#shared('Math', Object.assign(copyOf(Math), { random: () => this.#random() })),
      Date: this.#shared('Date', time.Date as Properties),
      performance: this.#shared('performance', time.performance as Properties),
      JSON: this.#shared('JSON', copyOf(JSON)),
      crypto: this.#shared('crypto', { ...randomValues, subtle: crypto.subtle }),
      console: this.#shared('console', silent),
      setImmediate: (callback: () => void) => clock().add(() => void callback(), 0, false),
      structuredClone: (value: unknown) => structuredClone(withoutViews(value, new Map())),
      // A spy calls the original unless it is told otherwise, and a submission could choose the address.
      fetch: () => Promise.reject(new TypeError('A check cannot reach the network.')),
      AbortSignal: webClass('AbortSignal', () => ({ clock: clock() })),
      Proxy: new Proxy(Proxy, { construct: (_, [target, traps]) => notedProxy(target, traps) }),
      globalThis: global,
      global,
    });
  }

  /** Whether a spy on this member would see the submission's calls. Its built-ins are its own. */
  canSpyOn(object: object, key: PropertyKey): boolean {
    if (this.#sharedObjects.has(object)) return true;
    if (classNameOf(object) !== undefined) return !Array.isArray(object);
    if (Reflect.get(object, Symbol.toStringTag) === 'Module') return false;
    let holder: object | null = object;
    while (holder && !Object.hasOwn(holder, key)) holder = Object.getPrototypeOf(holder);
    return !holder || !isBuiltIn(holder);
  }

  /** As `vi.unstubAllGlobals` does. */
  restoreStubs(): void {
    for (const each of this.#overrides) if (each.owner === 'globalThis') this.#undo(each);
  }

  /** For the next check, which has a realm of its own. */
  reset(): void {
    for (const { undo } of this.#overrides.splice(0)) undo(false);
    this.#random = seededRandom();
  }

  #shared(owner: string, own: Properties, rest: object = {}): Properties {
    const holderOf = (key: PropertyKey): object => (key in own ? own : rest);
    const change = (key: PropertyKey, value: unknown): true => {
      let present: unknown;
      try {
        present = Reflect.get(holderOf(key), key);
      } catch {
        // It is a global that the page lacks, such as matchMedia. A test may still stub it.
      }
      this.#override(owner, own, key, value, present);
      return true;
    };
    const shared = new Proxy(own, {
      get: (_, key) => Reflect.get(holderOf(key), key),
      has: (_, key) => key in holderOf(key),
      getOwnPropertyDescriptor: (_, key) => {
        const found = Reflect.getOwnPropertyDescriptor(holderOf(key), key);
        if (!found || (key in own && !found.configurable)) return found;
        return { value: Reflect.get(holderOf(key), key), writable: true, configurable: true };
      },
      set: (_, key, value) => change(key, value),
      defineProperty: (_, key, { value }) => change(key, value),
      deleteProperty: (_, key) => change(key, undefined),
    });
    this.#sharedObjects.add(shared);
    return shared;
  }

  #override(
    owner: string,
    own: Properties,
    key: PropertyKey,
    value: unknown,
    present: unknown,
  ): void {
    const earlier = this.#overrides.find((each) => each.owner === owner && each.key === key);
    if (earlier && value === earlier.original) return this.#undo(earlier);
    const theirs = this.realm()?.evaluate((name: string) => Reflect.get(globalThis, name))(owner);
    const holders: object[] = theirs ? [own, theirs] : [own];
    if (!earlier) {
      const before = holders.map((holder) => Reflect.getOwnPropertyDescriptor(holder, key));
      const undo = (inRealmToo: boolean): void =>
        holders.slice(0, inRealmToo ? 2 : 1).forEach((holder, index) => {
          if (before[index]) Reflect.defineProperty(holder, key, before[index]);
          else Reflect.deleteProperty(holder, key);
        });
      this.#overrides.push({ owner, key, original: present, undo });
    }
    for (const holder of holders) {
      Reflect.defineProperty(holder, key, { value, writable: true, configurable: true });
    }
  }

  #undo(override: Override): void {
    this.#overrides = this.#overrides.filter((each) => each !== override);
    override.undo(true);
  }
}

/** Such as `Object`, `Reflect`, `Array.prototype` or `Response.prototype`. */
function isBuiltIn(object: object): boolean {
  const maker = Object.getOwnPropertyDescriptor(object, 'constructor')?.value ?? object;
  const name = typeof maker === 'function' ? maker.name : maker[Symbol.toStringTag];
  return [globalThis, Intl].some((holder) => Reflect.get(holder, name) === maker);
}

function notedProxy(target: object, traps: ProxyHandler<object>): object {
  const proxy = new Proxy(target, traps);
  testsProxies.add(proxy);
  return proxy;
}

/** `structuredClone` refuses a proxy, which is what each of the student's objects is. */
function withoutViews(value: unknown, copies: Map<unknown, Properties>): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const isData = Array.isArray(value) || Object.getPrototypeOf(value) === Object.prototype;
  if (!isData && classNameOf(value) === undefined) return value;
  if (copies.has(value)) return copies.get(value);
  const copy = (Array.isArray(value) ? [] : {}) as Properties;
  copies.set(value, copy);
  for (const [key, each] of Object.entries(value)) copy[key] = withoutViews(each, copies);
  return copy;
}
