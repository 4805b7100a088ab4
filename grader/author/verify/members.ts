import { type Member, type ModuleModel, classesOf } from '../../engine/model/model.js';
import type { Check } from '../../engine/run/check.js';

type Owned = Pick<Check, 'owner' | 'member'>;

/** The members, as `Class.member`, and the functions that own none of these checks. */
export function membersWithoutCheck(model: ModuleModel[], checks: Owned[]): string[] {
  const inClasses = classesOf(model).flatMap(({ name, members }) => {
    const titled = checks.filter(({ owner }) => owner === name).map(({ member }) => member);
    const fields = members.filter(isInstanceField).map((field) => field.name);
    const isOwner = (member: Member): boolean =>
      titled.includes(member.name) ||
      (member.kind === 'constructor' && fields.some((field) => titled.includes(field)));
    return members
      .filter((member) => !isInstanceField(member) && !member.isAbstract && !isOwner(member))
      .map((member) => `${name}.${member.name}`);
  });
  const functions = model
    .flatMap((module) => module.functions.map(({ name }) => name))
    .filter((name) => !checks.some(({ owner }) => owner === name));
  return [...new Set([...inClasses, ...functions])];
}

/** Such a field is the constructor's work. */
function isInstanceField({ kind, isStatic }: Member): boolean {
  return kind === 'field' && !isStatic;
}
