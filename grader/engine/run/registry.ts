import type { Realm } from '../sandbox/realm.js';
import type { Host } from '../host.js';
import type { Check, Program } from './check.js';

export type Namer = (value: object) => string | false;

/** What the tests have declared through kit.ts, and the check now being graded. */
export const registry = {
  namers: new Map<string, Namer>(),
  installers: new Map<string, (realm: Realm) => void>(),
  host: undefined as Host | undefined,
  running: undefined as { check: Check; program: Program } | undefined,
  /** What the code in the present realm asked for, and the grader lacks. */
  graderLimit: undefined as string | undefined,
};

export function nameOf(value: unknown): { noun: string; name: string } | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  for (const [noun, namer] of registry.namers) {
    const name = namer(value);
    if (name !== false) return { noun, name };
  }
  return undefined;
}

/** An equality tester for `expect`. */
export function equalByName(a: unknown, b: unknown): boolean | undefined {
  if (a === b) return true;
  const [first, second] = [nameOf(a), nameOf(b)];
  if (!first && !second) return undefined;
  return first?.noun === second?.noun && first?.name === second?.name;
}
