// The globals that a test sees. They are the host's, so a submission cannot change them. What a
// test does to them, as with `vi.spyOn(Math, 'random')`, is done to the submission's as well.
import { type Clock, timeGlobals } from '../sandbox/guest/clock.js';
import { seededRandom } from '../sandbox/guest/random.js';
import { classNameOf } from '../sandbox/proxies.js';
import type { Realm } from '../sandbox/realm.js';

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

  constructor(
    clock: () => Clock,
    private readonly realm: () => Realm | undefined,
  ) {
    const time = timeGlobals(clock);
    const math = Object.create(Object.prototype, Object.getOwnPropertyDescriptors(Math));
    const silent = Object.fromEntries(Object.keys(console).map((name) => [name, () => {}]));
    const global = (this.global = this.#shared('globalThis', this.scope, globalThis));
    Object.assign(this.scope, time, {
      Math: this.#shared('Math', Object.assign(math, { random: () => this.#random() })),
      Date: this.#shared('Date', time.Date as Properties),
      performance: this.#shared('performance', time.performance as Properties),
      console: this.#shared('console', silent),
      setImmediate: (callback: () => void) => clock().add(() => void callback(), 0, false),
      structuredClone: (value: unknown) => structuredClone(withoutViews(value, new Map())),
      globalThis: global,
      global,
    });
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
      this.#override(owner, own, key, value, Reflect.get(holderOf(key), key));
      return true;
    };
    return new Proxy(own, {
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
