// Runs inside the sandbox, where it performs the operations that the host asks for. Nothing that
// it says is trusted: a reply can only ever be a value that the student's code might have given.
import type { Copies } from './copies.js';
import type { Pins } from './pins.js';
import type { twinMaker } from './promises.js';
import type { Nodes, guestValues } from './values.js';
import type { Request, ToGuest } from './wire.js';

export type Operation =
  keyof typeof Reflect | 'element' | 'items' | 'throw' | 'await' | 'pin' | 'replaced' | 'link';

/** Without a request, the result only hands `extra` over. */
export function guestBridge(
  ask: (message: string) => string,
  copies: Copies,
  pins: Pins,
  newTwin: ReturnType<typeof twinMaker>,
  makeValues: typeof guestValues,
): (request: string, extra?: unknown) => string {
  const { parse, stringify } = JSON;
  const { apply, construct, get, getOwnPropertyDescriptor, isExtensible, ownKeys } = Reflect;
  const { isArray } = Array;
  const { call } = Function.prototype;
  const { slice } = String.prototype;
  const { then } = Promise.prototype;
  const toText = String;
  const values = makeValues(copies, pins, newTwin, callHost);
  const { crossed, encode, encodeAll, decodeAll, changes, applyChanges } = values;

  const list = (items: ArrayLike<unknown>): string => '["list",' + encodeAll(items) + ']';
  const quoted = (text: unknown, max: number): string =>
    stringify(typeof text === 'string' ? apply(slice, text, [0, max]) : '');

  /* eslint-disable @typescript-eslint/no-explicit-any */
  const operations: Record<string, (...args: any[]) => string> = Object.create(null);
  for (const name of Object.getOwnPropertyNames(Reflect) as (keyof typeof Reflect & string)[]) {
    const operation = Reflect[name] as () => unknown;
    const isWrite = ['set', 'defineProperty', 'deleteProperty'].includes(name);
    operations[name] = (...args) => {
      if (isWrite) unpin(args[0], args[1], name === 'set');
      return encode(apply(operation, undefined, args));
    };
  }
  Object.assign(operations, {
    get(object, key, receiver = object) {
      const pinned = crossed(object)?.members?.[key];
      if (!pinned) return encode(get(object, key, receiver));
      if (pinned.get) return encode(apply(pinned.get, receiver, []));
      return encode(pinned.value) + ',"method"';
    },
    apply: (callee, self, ...args) => encode(apply(callee, self, args)),
    construct: (callee, newTarget, ...args) => encode(construct(callee, args, newTarget)),
    ownKeys: (object) => list(ownKeys(object)),
    getOwnPropertyDescriptor(object, key) {
      const found = getOwnPropertyDescriptor(object, key);
      if (!found) return encode(undefined);
      return list([
        found.enumerable,
        found.configurable,
        found.writable,
        found.value,
        found.get,
        found.set,
      ]);
    },
    element: (array, key) => encode(array[key]),
    // Only for an array whose elements are all there, and are ordinary properties.
    items(array) {
      if (!isExtensible(array)) return encode(undefined);
      for (let i = 0; i < array.length; i++) if (!(i in array)) return encode(undefined);
      return list(array);
    },
    throw(reason) {
      throw reason;
    },
    // The host is given a function to call, so that a rejection is described like any throw.
    await(promise, report) {
      const onError = (error: unknown): unknown =>
        report(() => {
          throw error;
        });
      apply(then, promise, [(result: unknown) => report(() => result), onError]);
      return encode(undefined);
    },
    pin: (...classes) => encode(apply(pins.pin, undefined, classes)),
    replaced: () => encode(pins.replaced()),
    link: (nodes: Nodes) => encode(void (values.nodes = nodes)),
  } satisfies typeof operations);

  /** What the check itself puts in a member's place, it must be able to read back. */
  function unpin(object: object, key: PropertyKey, isAssignment: boolean): void {
    pins.unpin(object, key);
    const entry = crossed(object)!;
    const pinned = entry.members?.[key];
    if (!pinned || (isAssignment && pinned.get)) return;
    entry.members = { __proto__: entry.members, [key]: undefined } as never;
  }

  function callHost(
    callback: unknown,
    self: unknown,
    newTarget: unknown,
    args: unknown[],
  ): unknown {
    const head = `${encode(callback)},"call",${encode(newTarget ? undefined : self)}`;
    const reply = read(ask(`${head},${encode(newTarget)},${list(args)}${changes()}`));
    if (reply[0] === 'threw') throw reply[1];
    return reply[1];
  }

  function read(text: string): [operation: string, ...args: unknown[]] {
    const message: ToGuest = parse(text);
    if (isArray(message)) return decodeAll(message) as Request;
    const request = decodeAll(message.request) as Request;
    applyChanges(message.changes);
    return request;
  }

  function threw(thrown: unknown): string {
    const error = thrown as Error | undefined;
    const isError = typeof error?.message === 'string' && typeof error.stack === 'string';
    const parts = isError ? [error.name, error.message, error.stack] : ['', toText(thrown), ''];
    const described = `${quoted(parts[0], 50)},${quoted(parts[1], 300)},${quoted(parts[2], 4000)}`;
    // A flood of text is an error like any other, and need not be sent whole.
    if (isError && error.message.length > 100_000) error.message = apply(slice, parts[1], [0, 300]);
    return `${encode(thrown)},"threw",${described}`;
  }

  return (text, extra) => {
    let answer: string;
    try {
      if (text) {
        const request = read(text);
        // The operation's name becomes `this`, which spares a copy of the rest.
        answer = apply(call, operations[request[0]], request);
      } else answer = encode(extra);
    } catch (thrown) {
      answer = threw(thrown);
    }
    return answer + changes();
  };
}
