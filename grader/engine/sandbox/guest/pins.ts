// Runs inside the sandbox. A check reads a lab's getters and methods as the classes had them once
// loaded. Otherwise a wrong method could patch what its result is compared with.

/** By key. One table inherits from another, as the prototypes do. */
export type Members = Record<PropertyKey, PropertyDescriptor | undefined>;

export interface Pins {
  pin(...classes: unknown[]): void;
  /** For an object that is crossing for the first time. */
  membersOf(object: object, prototype: unknown): Members | undefined;
  /** The check itself has changed this member, as `vi.spyOn` does. */
  unpin(prototype: unknown, key: PropertyKey): void;
  /** The name of a pinned member that is no longer on its prototype. */
  replaced(): PropertyKey | undefined;
}

export function guestPins(): Pins {
  const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
  const { create } = Object;

  const root = Object.prototype;
  const tables = new Map<unknown, Members>();
  const pinned: { prototype: object; parent: unknown }[] = [];
  const [tableOf, remember] = [tables.get.bind(tables), tables.set.bind(tables)];

  function pinPrototype(prototype: object | null | undefined): Members | null {
    if (typeof prototype !== 'object' || !prototype || prototype === root) return null;
    const known = tableOf(prototype);
    if (known) return known;
    const members: Members = create(pinPrototype(getPrototypeOf(prototype)));
    const keys = ownKeys(prototype);
    for (let i = 0; i < keys.length; i++) {
      const found = getOwnPropertyDescriptor(prototype, keys[i])!;
      members[keys[i]] = found.get || typeof found.value === 'function' ? found : undefined;
    }
    remember(prototype, members);
    pinned[pinned.length] = { prototype, parent: getPrototypeOf(prototype) };
    return members;
  }

  return {
    pin(...classes) {
      for (let i = 0; i < classes.length; i++) pinPrototype((classes[i] as () => void).prototype);
    },
    membersOf(object, prototype) {
      const inherited = tableOf(prototype);
      const keys = inherited && ownKeys(object);
      if (!keys?.length) return inherited;
      // What a constructor put on the object, such as a bound method, comes first.
      const members: Members = create(inherited!);
      for (let i = 0; i < keys.length; i++) members[keys[i]] = undefined;
      return members;
    },
    unpin(prototype, key) {
      const members = tableOf(prototype);
      if (members) members[key] = undefined;
    },
    replaced() {
      for (let i = 0; i < pinned.length; i++) {
        const { prototype, parent } = pinned[i];
        if (getPrototypeOf(prototype) !== parent) return '__proto__';
        const members = tableOf(prototype)!;
        const keys = ownKeys(members);
        for (let j = 0; j < keys.length; j++) {
          const was = members[keys[j]];
          const now = getOwnPropertyDescriptor(prototype, keys[j]);
          if (was && (was.get !== now?.get || was.value !== now?.value)) return keys[j];
        }
      }
      return undefined;
    },
  };
}
