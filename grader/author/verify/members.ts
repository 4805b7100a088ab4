import { type ModuleModel, classesOf } from '../../engine/model/model.js';
import { labMembers, subjectOf } from '../../engine/link/members.js';
import type { Owner } from '../../engine/vitest/owners.js';

/** The members, as `Class.member`, and the functions that own none of these checks. */
export function membersWithoutCheck(model: ModuleModel[], checks: Owner[]): string[] {
  const owners = checks.map((check) => subjectOf(model, check));
  const unwritten = classesOf(model)
    .filter(({ members }) => !members.some(({ kind }) => kind === 'constructor'))
    .map(({ name }) => `${name}.constructor`);
  return labMembers(model).filter((each) => !owners.includes(each) && !unwritten.includes(each));
}
