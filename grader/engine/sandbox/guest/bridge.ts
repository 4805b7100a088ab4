// Runs inside the sandbox, where it performs the operations that proxies.ts asks for. It keeps
// the built-ins that it needs, as a submission may patch them. Even so, nothing that it says is
// trusted: a reply can only ever be a value that the student's code might have returned.

/** JSON for one value. Objects stay in the guest, and go by their place in its table. */
export type Wire =
  | string
  | number
  | boolean
  | null
  | ['undefined']
  | ['number' | 'bigint' | 'symbol', string]
  | ['ref', id: number, shape?: Shape, className?: string, prototypeId?: number]
  | ['new', Wire[] | { [key: string]: Wire }];
export type Shape = 'array' | 'function' | 'object' | 'objectPrototype';
export type Operation = keyof typeof Reflect | 'identity';
export type Reply = Wire | ['thrown', string, string, string];

/** Without a request, it only hands `extra` over. */
export function guestBridge(): (request: string, extra?: unknown) => string {
  const { parse, stringify } = JSON;
  const { isArray } = Array;
  const { apply, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
  const { is, create, keys } = Object;
  const { get: lookUp, set: remember } = Map.prototype;
  const { slice } = String.prototype;
  const { isFinite } = Number;
  const toText = String;
  const objectPrototype = Object.prototype;
  const operations = create(null);
  for (const name of Object.getOwnPropertyNames(Reflect)) {
    operations[name] = Reflect[name as keyof typeof Reflect];
  }
  operations.identity = (value: unknown) => value;

  const table = create(null);
  const ids = new Map<unknown, number>();
  let count = 0;

  const ownValue = (object: unknown, key: string): unknown =>
    object ? getOwnPropertyDescriptor(object as object, key)?.value : undefined;
  const quoted = (text: unknown, max: number): string =>
    stringify(typeof text === 'string' ? apply(slice, text, [0, max]) : '');

  function encode(value: unknown): string {
    const type = typeof value;
    if (value === undefined) return '["undefined"]';
    if (value === null || type === 'boolean') return `${value}`;
    if (type === 'string') return quoted(value, 100_000);
    if (is(value, -0)) return '["number","-0"]';
    if (type === 'number') return isFinite(value) ? `${value}` : `["number","${value}"]`;
    if (type === 'bigint' || type === 'symbol') return `["${type}",${quoted(toText(value), 100)}]`;
    const known = apply(lookUp, ids, [value]);
    if (known !== undefined) return `["ref",${known}]`;

    const shape = isArray(value) ? 'array' : value === objectPrototype ? 'objectPrototype' : type;
    const prototype = getPrototypeOf(value as object);
    const maker = type === 'function' ? value : ownValue(prototype, 'constructor');
    const className = quoted(ownValue(maker, 'name'), 100);
    apply(remember, ids, [value, ++count]);
    table[count] = value;
    return `["ref",${count},"${shape}",${className},${apply(lookUp, ids, [prototype]) ?? 0}]`;
  }

  function decode(wire: Wire): unknown {
    if (typeof wire !== 'object' || wire === null) return wire;
    if (wire[0] === 'ref') return table[wire[1]];
    if (wire[0] === 'number') return +wire[1];
    return wire[0] === 'new' ? decodeEach(wire[1] as Record<string, Wire>) : undefined;
  }

  /** In place: assigning to a key that exists cannot reach a setter on a patched prototype. */
  function decodeEach(made: Record<string, unknown>): unknown {
    const names = isArray(made) ? undefined : keys(made);
    for (let i = 0; i < ((names ?? made).length as number); i++) {
      const key = names ? names[i] : i;
      made[key] = decode(made[key] as Wire);
    }
    return made;
  }

  function describeThrown(thrown: unknown): string {
    const error = thrown as Error | undefined;
    const isError = typeof error?.message === 'string' && typeof error.stack === 'string';
    const parts = isError ? [error.name, error.message, error.stack] : ['', toText(thrown), ''];
    return `["thrown",${quoted(parts[0], 50)},${quoted(parts[1], 300)},${quoted(parts[2], 4000)}]`;
  }

  return (request, extra) => {
    try {
      if (!request) return encode(extra);
      const parsed = parse(request);
      return encode(apply(operations[parsed[0]], undefined, decodeEach(parsed[1]) as []));
    } catch (thrown) {
      return describeThrown(thrown);
    }
  };
}
