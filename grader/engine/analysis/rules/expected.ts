import type { Rule } from 'eslint';
import { distance } from 'fastest-levenshtein';
import type { Member } from '../../model/model.js';

export type ExpectedMember = Pick<Member, 'name' | 'kind' | 'isStatic'>;

/** What the class diagram shows, and no more: students get a copy. */
export interface ExpectedClass {
  name: string;
  members: ExpectedMember[];
}

/** The option of each class rule: the classes that the file should hold. */
export const CLASSES_SCHEMA: Rule.RuleMetaData['schema'] = [
  { type: 'array', items: { type: 'object', required: ['name', 'members'] } },
];

export function expectedClasses(context: Rule.RuleContext): ExpectedClass[] {
  return (context.options[0] as ExpectedClass[] | undefined) ?? [];
}

/** The candidate that is most likely a misspelling of `name`, if any is close. */
export function nearMiss<T extends { name: string }>(name: string, candidates: T[]): T | undefined {
  const gap = (other: T): number => distance(name.toLowerCase(), other.name.toLowerCase());
  const [closest] = candidates.toSorted((a, b) => gap(a) - gap(b));
  return closest && gap(closest) <= (name.length > 4 ? 2 : 1) ? closest : undefined;
}

/** The members that the diagram does not have: helpers, or misspellings. */
export function extras<T extends { name: string }>(members: T[], expected: ExpectedClass): T[] {
  return members.filter(({ name }) => !expected.members.some((member) => member.name === name));
}
