// Runs inside the sandbox. QuickJS knows no locales, so these ask lent/locale.ts on the host.

type Options = Record<string, unknown>;
export type LocaleRequest = [
  kind: string,
  locales: string | string[] | null | undefined,
  options: Options | null | undefined,
  method: string,
  args: unknown[],
];
export interface LocaleReply {
  value?: unknown;
  error?: [name: string, message: string];
}

/** `classesText` is the JSON of Intl's classes that the host lends, and of the names of the rest. */
export function defineLocale(send: (request: string) => string, classesText: string): void {
  const { parse, stringify } = JSON;
  const { assign, defineProperty, entries } = Object;
  const [classes, lacking]: [Record<string, string[]>, string[]] = parse(classesText);
  type Settings = [locales?: LocaleRequest[1], options?: Options];

  function ask(...request: LocaleRequest): unknown {
    const { value, error }: LocaleReply = parse(send(stringify(request)));
    if (error) throw new (error[0] === 'RangeError' ? RangeError : TypeError)(error[1]);
    return value;
  }
  // JSON has no NaN, -0 or BigInt, and Intl reads a number from its text.
  const text = (value: unknown): string => (Object.is(value, -0) ? '-0' : `${value}`);
  const argumentsFor = (kind: string, args: unknown[]): unknown[] => {
    if (kind === 'ListFormat') return [[...((args[0] ?? []) as string[])]];
    if (kind !== 'DateTimeFormat') return args.map(text);
    return args[0] === undefined ? [Date.now()] : args.map((date) => text(Number(date)));
  };

  const Intl: Options = {};
  for (const [kind, methods] of entries(classes)) {
    function Formatter(this: object, ...[locales, options]: Settings): object {
      const call = (method: string, args: unknown[]): unknown =>
        ask(kind, locales, options, method, args);
      options = options && { ...options };
      call('resolvedOptions', []);
      const made: Options = new.target ? this : Object.create(Formatter.prototype);
      const add = (name: string, value: unknown): unknown =>
        defineProperty(made, name, { value, writable: true, configurable: true });
      add('resolvedOptions', () => call('resolvedOptions', []));
      for (const method of methods) {
        // As in `prices.map(formatter.format)`, there may be more arguments than are wanted.
        const count = /compare|Range/.test(method) || kind === 'RelativeTimeFormat' ? 2 : 1;
        add(method, (...args: unknown[]) => call(method, argumentsFor(kind, args.slice(0, count))));
      }
      return made;
    }
    Intl[kind] = defineProperty(Formatter, 'name', { value: kind });
  }
  for (const name of lacking) {
    const get = (): never => {
      throw new ReferenceError(`'Intl.${name}' is not defined`);
    };
    defineProperty(Intl, name, { get });
  }
  assign(globalThis, { Intl });

  const add = (
    on: object,
    name: string,
    value: (this: never, ...args: never[]) => unknown,
  ): unknown => defineProperty(on, name, { value, writable: true, configurable: true });
  add(
    String.prototype,
    'localeCompare',
    function (other: unknown, locales?: string, options?: Options) {
      return ask('Collator', locales, options, 'compare', [`${this}`, `${other}`]);
    },
  );
  for (const name of ['toLocaleUpperCase', 'toLocaleLowerCase']) {
    add(String.prototype, name, function (locales?: string) {
      return ask('', locales, null, name, [`${this}`]);
    });
  }
  for (const { prototype } of [Number, BigInt]) {
    add(prototype, 'toLocaleString', function (this: number, ...[locales, options]: Settings) {
      return ask('NumberFormat', locales, options, 'format', [text(this.valueOf())]);
    });
  }
  // Each writes its own fields, unless the options ask for any of those or for a style.
  const DATE = ['year month day', 'weekday dateStyle'];
  const TIME = ['hour minute second', 'dayPeriod fractionalSecondDigits timeStyle'];
  const BOTH = [`${DATE[0]} ${TIME[0]}`, `${DATE[1]} ${TIME[1]}`];
  for (const [part, [fields, others]] of entries({ Date: DATE, Time: TIME, '': BOTH })) {
    add(
      Date.prototype,
      `toLocale${part}String`,
      function (this: Date, ...[locales, given]: Settings) {
        if (Number.isNaN(+this)) return 'Invalid Date';
        const options = { ...given };
        if (`${fields} ${others}`.split(' ').every((field) => options[field] === undefined))
          for (const field of fields.split(' ')) options[field] = 'numeric';
        return ask('DateTimeFormat', locales, options, 'format', [+this]);
      },
    );
  }
}
