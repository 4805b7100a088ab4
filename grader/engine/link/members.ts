// What can stand in, and what can be blamed: a member such as `Stack.push`, or a function.
// A constructor and the fields of each object count as one member, as each relies on the other.
import { type ClassModel, type ModuleModel, classesOf } from '../model/model.js';
import type { Settings, Visibility } from '../settings.js';
import type { Check } from '../vitest/check.js';

export const WHOLE_GAME = 'whole-game';

/** `Stack` for `Stack.push`. */
export function ownerOf(member: string): string {
  const dot = member.indexOf('.');
  return dot === -1 ? member : member.slice(0, dot);
}

/** Whether `member` is `subject`, or a member of it. */
export function isPartOf(member: string, subject: string): boolean {
  return member === subject || ownerOf(member) === subject;
}

/** The class as a whole, if it has no such member with code. */
export function memberNamed(model: ClassModel, name: string | undefined): string {
  const member = model.members.find((each) => each.name === name && !each.isAbstract);
  const isField = member?.kind === 'field' && !member.isStatic;
  if (isField || name === 'constructor') return `${model.name}.constructor`;
  return member ? `${model.name}.${name}` : model.name;
}

export function labMembers(model: ModuleModel[]): string[] {
  const members = classesOf(model).flatMap((each) =>
    each.members.filter(({ isAbstract }) => !isAbstract).map(({ name }) => memberNamed(each, name)),
  );
  return [
    ...new Set([...classesOf(model).map(({ name }) => `${name}.constructor`), ...members]),
    ...model.flatMap(({ functions }) => functions.map(({ name }) => name)),
  ];
}

/** What a check is about. It is never replaced while that check runs. */
export function subjectOf(
  model: ModuleModel[],
  { owner, member }: Pick<Check, 'owner' | 'member'>,
): string {
  const found = classesOf(model).find(({ name }) => name === owner);
  return found ? memberNamed(found, member) : owner;
}

/** The first of these keys that lab.yml names decides. */
export function visibilityOf({ visibility }: Settings, ...keys: string[]): Visibility {
  const key = [...keys, 'default'].find((each) => Object.hasOwn(visibility, each));
  return key === undefined ? 'visible' : visibility[key];
}

/** Whether a student who can see results of the first visibility may be unable to see the second. */
export function isSecretFrom(own: Visibility, other: Visibility): boolean {
  return other !== 'visible' && other !== own;
}

export function visibilityOfCheck(
  model: ModuleModel[],
  settings: Settings,
  check: Check,
): Visibility {
  const { owner, member, isWholeGame } = check;
  const keys = isWholeGame ? [WHOLE_GAME] : [`${owner}.${member}`, subjectOf(model, check), owner];
  return visibilityOf(settings, ...keys, 'behavior');
}
