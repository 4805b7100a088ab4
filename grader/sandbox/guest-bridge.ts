// Runs inside the sandbox, where it performs the operations that proxies.ts asks for. It keeps
// the built-ins that it needs, as a submission may patch them. Even so, nothing that it says is
// trusted: a reply can only ever be a value that the student's code might have returned.

/** JSON for one value. Objects stay in the guest, and go by their place in its table. */
export type Wire =
  | ['json', string | number | boolean | null]
  | ['undefined']
  | ['number' | 'bigint' | 'symbol', string]
  | ['ref', number, Shape?, string?]
  | ['newArray', Wire[]]
  | ['newObject', [string, Wire][]];
export type Shape = 'array' | 'function' | 'object' | 'objectPrototype';
export type Operation = keyof typeof Reflect | 'identity';
export type Reply = { value: Wire } | { thrown: [Wire, Wire, Wire] };

/** Without a request, it only hands `extra` over. */
export function guestBridge(): (request: string, extra?: unknown) => string {
  const { parse, stringify } = JSON;
  const { isArray } = Array;
  const { apply, defineProperty, getOwnPropertyDescriptor, getPrototypeOf } = Reflect;
  const { is, create } = Object;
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
    if (value === null || type === 'boolean') return `["json",${value}]`;
    if (type === 'string') return `["json",${quoted(value, 100_000)}]`;
    if (is(value, -0)) return '["number","-0"]';
    if (type === 'number') return isFinite(value) ? `["json",${value}]` : `["number","${value}"]`;
    if (type === 'bigint' || type === 'symbol') return `["${type}",${quoted(toText(value), 100)}]`;
    const known = apply(lookUp, ids, [value]);
    if (known !== undefined) return `["ref",${known}]`;

    const shape = isArray(value) ? 'array' : value === objectPrototype ? 'objectPrototype' : type;
    const maker =
      type === 'function' ? value : ownValue(getPrototypeOf(value as object), 'constructor');
    const className = quoted(ownValue(maker, 'name'), 100);
    apply(remember, ids, [value, ++count]);
    table[count] = value;
    return `["ref",${count},"${shape}",${className}]`;
  }

  function decode(wire: Wire): unknown {
    if (wire[0] === 'json') return wire[1];
    if (wire[0] === 'ref') return table[wire[1]];
    if (wire[0] === 'number') return +wire[1];
    if (wire[0] !== 'newArray' && wire[0] !== 'newObject') return undefined;
    const made = wire[0] === 'newArray' ? [] : {};
    for (let i = 0; i < wire[1].length; i++) {
      const key = wire[0] === 'newArray' ? i : wire[1][i][0];
      const value = decode(wire[0] === 'newArray' ? wire[1][i] : wire[1][i][1]);
      const flags = {
        __proto__: null,
        value,
        writable: true,
        enumerable: true,
        configurable: true,
      };
      defineProperty(made, key, flags);
    }
    return made;
  }

  function describeThrown(thrown: unknown): string {
    const error = thrown as Error | undefined;
    const isError = typeof error?.message === 'string' && typeof error.stack === 'string';
    const parts = isError ? [error.name, error.message, error.stack] : ['', toText(thrown), ''];
    const text = (index: number, max: number): string => `["json",${quoted(parts[index], max)}]`;
    return `{"thrown":[${text(0, 50)},${text(1, 300)},${text(2, 4000)}]}`;
  }

  return (request, extra) => {
    try {
      if (!request) return `{"value":${encode(extra)}}`;
      const parsed = parse(request) as [Operation, Wire];
      return `{"value":${encode(apply(operations[parsed[0]], undefined, decode(parsed[1]) as []))}}`;
    } catch (thrown) {
      return describeThrown(thrown);
    }
  };
}
