// This state is module-level because a test reaches the kit through an import, and Vitest's API
// gives that no way to say which lab or check it is for.
import type { Host } from '../host.js';
import { LabPage } from '../sandbox/dom/lab-page.js';
import { defineGlobals } from '../sandbox/guest/dom.js';
import { classNameOf } from '../sandbox/proxies.js';
import type { Realm } from '../sandbox/realm.js';
import type { Check, Program } from './check.js';

export type Namer = (value: object) => string | false;

/** What a lab's tests have declared through kit.ts. */
export interface Declared {
  namers: Map<string, Namer>;
  installers: Map<string, (realm: Realm) => void>;
  page?: LabPage;
  /** Gives the tests the page's globals. */
  showPage(page: LabPage): void;
}

export const registry = {
  declared: nothingDeclared(),
  host: undefined as Host | undefined,
  /** The check that is being graded, or whose failure is being explained. */
  running: undefined as { check: Check; program: Program } | undefined,
  /** What that check has reported with `reportGraderLimit`. */
  graderLimit: undefined as string | undefined,
};

export function nothingDeclared(): Declared {
  const showPage = (page: LabPage): void => defineGlobals(page.globals, page.lookUp);
  return { namers: new Map(), installers: new Map(), showPage };
}

/** A lab has one page, since a submission's top-level code may use it in any check. */
export function declarePage(body?: string): LabPage {
  const { declared } = registry;
  if (!declared.page) declared.showPage((declared.page = new LabPage(registry.host!, body ?? '')));
  if (body !== undefined && declared.page.body !== body) {
    throw new Error('Every usePage() of a lab must give the same page.');
  }
  return declared.page;
}

export function nameOf(value: unknown): { noun: string; name: string } | undefined {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return undefined;
  for (const [noun, namer] of registry.declared.namers) {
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
  // What `toMatchObject` is given describes a value, and has no name.
  if (first && !second && isDescription(b)) return undefined;
  return first?.noun === second?.noun && first?.name === second?.name;
}

function isDescription(value: unknown): boolean {
  if (typeof value !== 'object' || value === null || classNameOf(value) !== undefined) return false;
  return Object.getPrototypeOf(value) === Object.prototype && Object.keys(value).length > 0;
}
