// All that a lab's tests can import from the grader. None of it is required: an ordinary Vitest
// suite grades as it is. docs/writing-checks.md is the guide.
import type { Points } from '../engine/vitest/check.js';
import { describeValue } from '../engine/vitest/describe.js';
import { type Namer, declarePage, registry } from '../engine/vitest/registry.js';
import type { Realm } from '../engine/sandbox/realm.js';

/** Vitest's own type for `meta` would refuse our keys, in an editor. */
type Options = { meta: object };

/**
 * A test's points, and the hint that a student gets when it fails.
 *
 * @example
 * test('Stack.pop returns the last item', worth(2, 'The top is the end of the array.'), () => {});
 */
export function worth(points: number, hint = ''): Options {
  return { meta: { points, hint, isWholeGame: false } satisfies Points };
}

/**
 * Like `worth`, for a test of everything together, in which nothing stands in for broken code.
 *
 * @example
 * test('Game plays to the end', wholeGame(5, 'Try it on the page.'), () => {});
 */
export function wholeGame(points: number, hint = ''): Options {
  return { meta: { points, hint, isWholeGame: true } satisfies Points };
}

/**
 * Like `worth`, for extra credit: the points add to the score, and not to the total.
 *
 * @example
 * test('Stack.reverse works in place', bonus(3, 'Swap from both ends.'), () => {});
 */
export function bonus(points: number, hint = ''): Options {
  return { meta: { points, hint, isWholeGame: false, isBonus: true } satisfies Points };
}

/**
 * Says how to write one kind of value in feedback, or gives false for any other kind. `toEqual`
 * then compares such values by name, as it cannot see `#` fields.
 *
 * @example
 * nameValues('point', (value) => value instanceof Point && `(${value.x}, ${value.y})`);
 */
export function nameValues(noun: string, namer: Namer): void {
  registry.declared.namers.set(noun, namer);
}

/**
 * A value as feedback writes it.
 *
 * @example
 * expect(stack.size, `After push(${show(item)}), size was`).toBe(1);
 */
export function show(value: unknown): string {
  return describeValue(value);
}

/**
 * Runs a loop of thousands of calls next to the student's code, which is far faster. `work` can
 * use only its arguments. It should call no built-in, as a submission may have replaced any.
 *
 * @example
 * const size = insideSandbox((stack, count) => {
 *   for (let i = 0; i < count; i++) stack.push(i);
 *   return stack.size;
 * }, new Stack(), 50_000);
 */
export function insideSandbox<Args extends unknown[], Result>(
  work: (...args: Args) => Result,
  ...args: Args
): Result {
  if (!registry.running) return work(...args);
  const { check, program } = registry.running;
  const member = check.member ?? 'constructor';
  program.sandbox.calls.push({ className: check.owner, member, args: [], isRepeated: true });
  return program.sandbox.withMoreSteps(() => program.realm.evaluate(work)(...args));
}

export interface Page {
  /** This test's document. It is also the global `document`. */
  readonly document: Document;
}

/**
 * Gives each test a fresh document with this body, and an empty `localStorage`. A lab has one page.
 *
 * @example
 * usePage('<ul id="list"></ul>');
 * test('List.add appends an item', () => {
 *   new List(document.querySelector('#list')).add('Milk');
 *   expect(document.querySelector('li').textContent).toBe('Milk');
 * });
 */
export function usePage(body: string): Page {
  const page = declarePage(body);
  return {
    get document() {
      return page.current.document;
    },
  };
}

/**
 * Runs `install` on each new realm, before the submission loads. Plain Vitest never calls it.
 *
 * @example
 * addToRealm('language', (realm) => realm.evaluate(() => void (globalThis.LANGUAGE = 'en'))());
 */
export function addToRealm(name: string, install: (realm: Realm) => void): void {
  registry.declared.installers.set(name, install);
}

/**
 * The student's code needs something that the grader lacks. If the check then fails, it says so,
 * and is flagged for a person.
 *
 * @example
 * if (document.querySelector('canvas')) reportGraderLimit('A canvas cannot be graded.');
 */
export function reportGraderLimit(message: string): void {
  registry.graderLimit ??= message;
}
