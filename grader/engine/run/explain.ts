// Turns what stopped a check into sentences for the student. Nothing here may quote a test.
import { MEMORY_LIMIT_MB } from '../sandbox/quickjs.js';
import { type Call, type Limit, Stopped, type Thrown } from '../sandbox/failures.js';
import { clip } from '../text.js';
import type { Failure } from './check.js';
import { describeFully, describeValue } from './describe.js';

export interface Assertion extends Error {
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

const ENDLESS_LOOP = 'Look for an endless loop. What should end it, and does that ever change?';
const LIMITS: Record<Limit, [seen: string, hint: string]> = {
  steps: ['did not finish, even after millions of steps.', ENDLESS_LOOP],
  time: ['took too long and was stopped.', ENDLESS_LOOP],
  memory: [
    `used more than ${MEMORY_LIMIT_MB} MB of memory.`,
    'Look for an endless loop that keeps adding to something.',
  ],
  stack: [
    'ran out of stack, as endless recursion does.',
    'Does something call itself? A getter does when it reads its own name, and not the # field.',
  ],
};

type Translation = [message: RegExp, text: string];

/** QuickJS's messages are terse. One of these tells the cause, so it replaces the check's hint. */
const CAUSES: Translation[] = [
  [/^no setter for property/, 'That property has only a getter. Assign to the # field behind it.'],
  [
    /^(\S+) is not initialized/,
    '$1 is used before its declaration has finished. If the next line starts with [ or (, JavaScript joins the two: end this one with a semicolon.',
  ],
  [
    /^'?(process|require|fetch|Buffer|__dirname)'? is not defined/,
    'Your code cannot reach files, the network or the process while it is graded.',
  ],
  [
    /^'?(\S+?)'? is not defined/,
    'Nothing here declares $1. Is a this., a const, an import or a pair of quotes missing?',
  ],
];
const MEANINGS: Translation[] = [
  [/not a function/, 'Check the spelling of what is called there. A getter is read without ().'],
  [
    /not a constructor/,
    'What follows new there is not a class. Check its spelling and its import.',
  ],
  [/^cannot (?:read|set) property (\S+) of (\w+)/, 'The value to the left of $1 is $2 there.'],
  [/^cannot (?:read|set) property of (\w+)/, 'The value to the left of a [ is $1 there.'],
  [/is read-only/, 'A const, or a frozen object, cannot be assigned to.'],
  [/is not iterable/, 'Spread, for…of and [a, b] = … each need an array there.'],
];

/** `what` is the student's code that ran, such as `Hand.removeCard(1)`. */
export function explainError(
  what: string,
  error: Thrown | Stopped,
): Pick<Failure, 'seen' | 'hint'> {
  const limit = limitOf(error);
  if (limit) return { seen: `${what} ${LIMITS[limit][0]}`, hint: LIMITS[limit][1] };
  if (!error.name)
    return { seen: `${what} threw ${describeValue(error.message)}, which is not an Error.` };
  const message = error.message.replace(/\s+/g, ' ').replace(/\.?$/, '.');
  const [meaning, hint] = [MEANINGS, CAUSES].map((table) =>
    table
      .map(([pattern, text]) => pattern.exec(error.message)?.[0].replace(pattern, text))
      .find(Boolean),
  );
  return { seen: `${what} threw ${error.name}: ${message}${meaning ? `\n${meaning}` : ''}`, hint };
}

export function limitOf(error: Thrown | Stopped): Limit | undefined {
  if (error instanceof Stopped) return error.limit;
  if (/stack overflow/.test(error.message)) return 'stack';
  return /^(out of memory|string too long)/.test(error.message) ? 'memory' : undefined;
}

/**
 * From `expect(value, 'With …, size was')`. A lead-in that ends with a full stop is the whole
 * message. Without one, the last call serves.
 */
export function explainAssertion(error: Assertion, last: Call | undefined): string {
  const { actual, expected, operator, message } = error;
  const leadIn = /^(?!expected )(.*?): expected /s.exec(message)?.[1];
  if (leadIn?.endsWith('.')) return leadIn;
  if (operator !== 'strictEqual' && operator !== 'deepStrictEqual') return `${clip(message, 400)}.`;
  const bothArrays = Array.isArray(actual) && Array.isArray(expected);
  const [got, wanted] = [actual, expected].map((value) => describeFully(value, bothArrays));
  const start = leadIn ?? (last ? `After ${callText(last)}, the check got` : 'The check got');
  return `${start} ${got}. Expected ${got === wanted ? 'the same object, not one that looks like it' : wanted}.`;
}

/** The test itself tripped over a value, as over `undefined.size`. */
export function explainUnusable(last: Call | undefined): string {
  if (!last) return 'Your code gave a value that this check cannot use.';
  const gave = `${last.args ? 'returned' : 'was'} ${describeFully(last.result, false)}`;
  return `${callText(last)} ${gave}, and the check could not go on from there.`;
}

export function callText({ className, member, args }: Call): string {
  const list = args ? `(${clip(args.map((arg) => describeValue(arg)).join(', '), 120)})` : '';
  if (member === 'constructor') return `new ${className}${list}`;
  return `${className === 'Object' ? '' : `${className}.`}${member}${list}`;
}
