// What a lab's hidden tests import. Under plain Vitest they run on the solution; when grading,
// its classes are swapped for the student's.
import type { Points } from '../engine/run/check.js';
import type { Realm } from '../engine/sandbox/realm.js';
import { type Namer, registry } from '../engine/run/registry.js';

/** A test's options. Its title starts with the class that owns it, as in `Stack.push adds…`. */
export function worth(points: number, hint: string): { meta: Points } {
  return { meta: { points, hint, isWholeGame: false } };
}

/** Like `worth`, for a test in which nothing stands in for a broken class. */
export function wholeGame(points: number, hint: string): { meta: Points } {
  return { meta: { points, hint, isWholeGame: true } };
}

/**
 * Says how to write one kind of value in feedback, or gives false for any other kind. `toEqual`
 * then compares such values by name, as it cannot see `#` fields.
 */
export function nameValues(noun: string, namer: Namer): void {
  registry.namers.set(noun, namer);
}

/**
 * Runs a loop of thousands of calls next to the student's code, which is far faster. `work` can
 * use only its arguments. It should call no built-in, as a submission may have replaced any.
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

/** Runs `install` on each new realm, before the submission loads. Plain Vitest never calls it. */
export function addToRealm(name: string, install: (realm: Realm) => void): void {
  registry.installers.set(name, install);
}

/** The student's code needs something that the grader lacks. A failure then says so, for a person. */
export function reportGraderLimit(message: string): void {
  registry.graderLimit ??= message;
}

export { describeValue as show } from '../engine/run/describe.js';
