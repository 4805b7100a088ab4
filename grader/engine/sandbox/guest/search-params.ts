// Runs inside the sandbox: QuickJS has no URLSearchParams.

type Pair = [name: string, value: string];

export function defineSearchParams(): void {
  const encode = (text: string): string =>
    encodeURIComponent(text)
      .replace(/[!'()~]/g, (sign) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`)
      .replaceAll('%20', '+');
  const decode = (text: string): string =>
    text.replaceAll('+', ' ').replace(/(%[\da-f]{2})+/gi, (escaped) => {
      try {
        return decodeURIComponent(escaped);
      } catch {
        return '\uFFFD';
      }
    });
  const parse = (query: string): string[][] =>
    (query.replace(/^\?/, '').match(/[^&]+/g) ?? []).map((part) =>
      /^([^=]*)=?(.*)$/s.exec(part)!.slice(1).map(decode),
    );
  // Not a # field, which a bundler might rewrite to use helpers that the guest lacks.
  const all = new WeakMap<object, Pair[]>();
  const pairs = (params: object): Pair[] => all.get(params)!;
  const matching = (name: string, value?: string) => (pair: Pair) =>
    pair[0] === `${name}` && (value === undefined || pair[1] === `${value}`);

  class URLSearchParams {
    constructor(init: string | Iterable<string[]> | Record<string, string> = '') {
      const isText = typeof init !== 'object' || init === null;
      const given = isText
        ? parse(`${init}`)
        : Symbol.iterator in init
          ? init
          : Object.entries(init);
      all.set(
        this,
        Array.from(given, ([name, value]) => [`${name}`, `${value}`]),
      );
    }
    get size(): number {
      return pairs(this).length;
    }
    append(name: string, value: string): void {
      pairs(this).push([`${name}`, `${value}`]);
    }
    delete(name: string, value?: string): void {
      all.set(
        this,
        pairs(this).filter((pair) => !matching(name, value)(pair)),
      );
    }
    get(name: string): string | null {
      return this.getAll(name)[0] ?? null;
    }
    getAll(name: string): string[] {
      return pairs(this).flatMap((pair) => (matching(name)(pair) ? pair[1] : []));
    }
    has(name: string, value?: string): boolean {
      return pairs(this).some(matching(name, value));
    }
    set(name: string, value: string): void {
      const index = pairs(this).findIndex(matching(name));
      this.delete(name);
      pairs(this).splice(index < 0 ? Infinity : index, 0, [`${name}`, `${value}`]);
    }
    sort(): void {
      pairs(this).sort(([a], [b]) => (a < b ? -1 : Number(a > b)));
    }
    forEach(visit: (value: string, name: string, params: this) => void): void {
      for (const [name, value] of this) visit(value, name, this);
    }
    *entries(): Generator<Pair> {
      for (const [name, value] of pairs(this)) yield [name, value];
    }
    *keys(): Generator<string> {
      for (const [name] of this) yield name;
    }
    *values(): Generator<string> {
      for (const [, value] of this) yield value;
    }
    [Symbol.iterator](): Generator<Pair> {
      return this.entries();
    }
    toString(): string {
      return Array.from(this, (pair) => pair.map(encode).join('=')).join('&');
    }
  }
  Object.defineProperty(URLSearchParams, 'name', { value: 'URLSearchParams' });
  Object.assign(globalThis, { URLSearchParams });
}
