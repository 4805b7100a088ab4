// Answers for guest/locale.ts with the host's own Intl. Only text crosses, so a sort is quick.
import { overBudget } from '../dom/budget.js';
import type { LocaleReply, LocaleRequest } from '../guest/locale.js';

/** For code that names no locale, or one that the host lacks. Grades must not vary by machine. */
const LOCALE = 'en-US';

/** The parts of Intl that are lent, and their methods. */
export const INTL_CLASSES: Record<string, string[]> = {
  Collator: ['compare'],
  DateTimeFormat: ['format', 'formatToParts', 'formatRange'],
  DisplayNames: ['of'],
  ListFormat: ['format', 'formatToParts'],
  NumberFormat: ['format', 'formatToParts', 'formatRange'],
  PluralRules: ['select'],
  RelativeTimeFormat: ['format', 'formatToParts'],
};

type Formatter = Record<string, (...args: unknown[]) => unknown>;

/** For one submission. Any request may be forged. `onLimit` hears of one that is past the budget. */
export function localeAnswerer(onLimit: (failure: Error) => void): (request: string) => string {
  // Each one holds memory that V8 does not count, so they are kept and counted here.
  const formatters = new Map<string, Formatter>();

  function check(...spent: Parameters<typeof overBudget>): void {
    const failure = overBudget(...spent);
    if (!failure) return;
    onLimit(failure);
    throw failure;
  }

  function perform([kind, locales, options, method, args]: LocaleRequest): unknown {
    const wanted = [locales ?? [], LOCALE].flat();
    if (method === 'toLocaleUpperCase' || method === 'toLocaleLowerCase')
      return String(args[0])[method](wanted);
    const methods = Object.hasOwn(INTL_CLASSES, kind) ? INTL_CLASSES[kind] : undefined;
    if (!methods || !['resolvedOptions', ...methods].includes(method)) return undefined;
    const key = JSON.stringify([kind, locales, options]);
    if (!formatters.has(key)) {
      check('formats', formatters.size + 1);
      formatters.set(key, new (Reflect.get(Intl, kind))(wanted, options ?? undefined));
    }
    return formatters.get(key)![method](...(kind === 'NumberFormat' ? args.map(numberFrom) : args));
  }

  return (request) => {
    try {
      check('formatted', request.length);
      return JSON.stringify({ value: perform(JSON.parse(request)) } satisfies LocaleReply);
    } catch (error) {
      const { name, message } = error as Error;
      return JSON.stringify({ error: [name, message.slice(0, 300)] } satisfies LocaleReply);
    }
  };
}

/** Given the text '1e999999999', NumberFormat would write out every digit. */
function numberFrom(text: unknown): number | bigint {
  return /^-?\d{16,400}$/.test(String(text)) ? BigInt(String(text)) : Number(text);
}
