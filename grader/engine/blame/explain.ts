// Turns what stopped a check into sentences for the student. Nothing here may quote a test.
import { type Call, type Limit, Stopped } from '../sandbox/failures.js';
import { MEMORY_LIMIT_MB } from '../sandbox/memory.js';
import { clip } from '../text.js';
import { describeFully, describeValue } from '../vitest/describe.js';

export interface Assertion extends Error {
  actual?: unknown;
  expected?: unknown;
  operator?: string;
}

/** What is known of the place where an error was thrown. */
export interface Scene {
  sourceLine: string;
  /** What is called there, as the student wrote it. */
  callee?: string;
  /** The names of the lab's getters, and of all the members of the student's classes. */
  getters: string[];
  members: string[];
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

/** QuickJS's messages are terse. Each of these says what one means. */
const MEANINGS: [message: RegExp, hint: string][] = [
  [/^no setter for property/, 'That property has only a getter. Assign to the # field behind it.'],
  [
    /^'?(this|lexical variable)'? is not initialized/,
    'In a class that extends another, the constructor must call super() before it uses this.',
  ],
  [
    /^(\S+) is not initialized/,
    '$1 is used before its declaration has finished. If this line starts with [ or (, JavaScript joins it to the line before: end that one with a semicolon.',
  ],
  [
    /^'?(process|require|fetch|Buffer|__dirname)'? is not defined/,
    'Your code cannot reach files, the network or the process while it is graded.',
  ],
  [/^'?(System|Console)'? is not defined/, 'To print in JavaScript, call console.log().'],
  [
    /^'?(\S+?)'? is not defined/,
    'Nothing here declares $1. Is a this., a const, an import or a pair of quotes missing?',
  ],
  [/must be invoked with .?new/, 'An object of a class is made with new.'],
  [/not a constructor/, 'What follows new is not a class. Check its spelling and its import.'],
  [
    /^cannot (?:read|set) property (\S+) of (\w+)/,
    'The value to the left of $1 is $2 here. Was it ever given a value?',
  ],
  [/^cannot (?:read|set) property of (\w+)/, 'The value to the left of a [ is $1 here.'],
  [/private class field .* does not exist/, 'A # name works only on an object of its own class.'],
  [/is read-only/, 'A const, or a frozen object, cannot be assigned to.'],
  [/is not iterable/, 'Spread, for…of and [a, b] = … each need an array here.'],
];

const FROM_JAVA: Record<string, string> = {
  equals: 'JavaScript has no equals(). Compare strings and numbers with ===.',
  add: 'If this is an array, it grows with push(). Otherwise, check the spelling.',
  remove: 'If this is an array, splice() takes an element out. Otherwise, check the spelling.',
  size: 'If this is an array, read its length. If size is a getter, read it without ().',
  isEmpty: 'If this is an array, test length === 0. If isEmpty is a getter, read it without ().',
};

/** `actor` is the student's code that ran, such as `Hand.removeCard(1)`. */
export function explainError(
  actor: string,
  error: Error,
  scene: Scene,
): { what: string; hint?: string } {
  const limit = limitOf(error);
  if (limit) return { what: `${actor} ${LIMITS[limit][0]}`, hint: LIMITS[limit][1] };
  if (!error.name) {
    return { what: `${actor} threw ${describeValue(error.message)}, which is not an Error.` };
  }
  const { sourceLine, callee, getters, members } = scene;
  const threw = (message: string): string =>
    `${actor} threw ${error.name}: ${message.replace(/\s+/g, ' ').replace(/\.?$/, '.')}`;
  if (error.name === 'TypeError' && error.message.endsWith('not a function') && callee) {
    return { what: threw(`${callee} is not a function`), hint: notAFunction(callee, getters) };
  }
  const undeclared = /^'?([\w$]+)'? is not defined$/.exec(error.message)?.[1];
  const hint = undeclared && notDeclared(undeclared, sourceLine, members);
  const meaning = MEANINGS.map(([pattern, text]) =>
    pattern.exec(error.message)?.[0].replace(pattern, text),
  ).find(Boolean);
  return { what: threw(error.message), hint: hint || meaning };
}

function notAFunction(callee: string, getters: string[]): string {
  const name = /[\w$#]*$/.exec(callee)![0];
  const isGetter = getters.includes(name);
  // To the left of the dot may be an array, whatever getters the lab has, unless it is `this`.
  const isOwnGetter = isGetter && callee === `this.${name}`;
  if (Object.hasOwn(FROM_JAVA, name) && !isOwnGetter) return FROM_JAVA[name];
  if (isGetter) return `${name} is a getter, not a method: read it without ().`;
  if (name === 'length') return 'length is a property, not a method: read it without ().';
  return 'Check its spelling, and what kind of value is to the left of the dot.';
}

function notDeclared(name: string, sourceLine: string, members: string[]): string | undefined {
  const member = [`#${name}`, name].find((each) => members.includes(each));
  if (member)
    return `A member is always reached through an object or its class, as in this.${member}.`;
  const isAssigned = new RegExp(`(?<![\\w.$#])${name.replaceAll('$', '\\$')} *(=[^=]| of | in )`);
  if (!isAssigned.test(sourceLine)) return undefined;
  return `${name} is not declared. Modules run in strict mode, so declare it with let.`;
}

export function limitOf(error: Error): Limit | undefined {
  if (error instanceof Stopped) return error.limit;
  if (/stack overflow/.test(error.message)) return 'stack';
  return /^(out of memory|string too long)/.test(error.message) ? 'memory' : undefined;
}

/**
 * From `expect(value, 'With …, size was')`. A lead-in that ends with a period is the whole
 * message. Without one, the last call serves.
 */
export function explainAssertion(error: Assertion, last: Call | undefined): string {
  const { actual, expected, operator, message } = error;
  const leadIn = /^(?!expected )(.*?): (?:expected|promise) /s.exec(message)?.[1];
  if (leadIn?.endsWith('.')) return leadIn;
  const after = last ? `After ${callText(last)}, the check` : 'The check';
  // Vitest gives comparisons such as toBeGreaterThan an operator of equality too.
  const isEquality =
    (operator === 'strictEqual' || operator === 'deepStrictEqual') &&
    !/ to be (greater|less|close)/.test(message);
  if (!isEquality) {
    const said = clip(message.split('\n')[0], 400);
    return leadIn || !said.startsWith('expected ') ? `${said}.` : `${after} ${said}.`;
  }
  const bothArrays = Array.isArray(actual) && Array.isArray(expected);
  const [got, wanted] = [actual, expected].map((value) => describeFully(value, bothArrays));
  return `${leadIn ?? `${after} got`} ${got}. Expected ${got === wanted ? 'the same object, not one that looks like it' : wanted}.`;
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
  return `${className === 'Object' || !className ? '' : `${className}.`}${member}${list}`;
}
