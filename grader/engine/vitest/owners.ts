// Which class or function a test is about, and which of its members.
import { type ClassModel, type ModuleModel, classesOf } from '../model/model.js';
import type { Call } from '../sandbox/failures.js';
import type { Check } from './check.js';

export type Owner = Pick<Check, 'owner' | 'member'>;

/** What a test did with the solution. */
export interface Usage {
  calls: Call[];
  /** The exports that it read, in order. */
  exports: { module: string; name: string }[];
}

export function exportNames(model: ModuleModel[]): string[] {
  return model.flatMap(({ classes, functions }) =>
    [...classes, ...functions].map(({ name }) => name),
  );
}

/** From a title such as `Stack.push adds…`, `Stack is…` or `total() adds…`. */
export function ownerInTitle(title: string, model: ModuleModel[]): Owner | undefined {
  const [, owner, member] = /^([\w$]+)(?:\.(#?[\w$]+|\[Symbol\.\w+\]))?/.exec(title) ?? [];
  return exportNames(model).includes(owner) ? { owner, member } : undefined;
}

/**
 * Of the things that the test used: one that a title names, the innermost title first. Failing
 * that, the last method that it called, since getters mostly serve to look at the result.
 */
export function ownerByUse(
  titles: string[],
  { calls, exports }: Usage,
  model: ModuleModel[],
): Owner | undefined {
  const names = exportNames(model);
  const rank = ({ member, args }: Call): number => (member === 'constructor' ? 0 : args ? 2 : 1);
  const used: Owner[] = [
    ...exports.flatMap((each) => ownerOfExport(each, model) ?? []),
    ...calls
      .toSorted((a, b) => rank(a) - rank(b))
      .flatMap((call) => ownerOfCall(call, model) ?? []),
  ].reverse();
  const named = (among: Owner[], nameOf: (each: Owner) => string | undefined): Owner[] => {
    for (const title of titles.toReversed()) {
      const words = title.match(/[\w$]+/g) ?? [];
      const word = words.find((each) => among.some((one) => isFormOf(each, nameOf(one))));
      if (word) return among.filter((one) => isFormOf(word, nameOf(one)));
    }
    return among;
  };
  const byMember = named(used, ({ member }) => member);
  const [found] = named(byMember, ({ owner }) => owner);
  if (found || exports.length === 0) return found;
  // It uses only what the model leaves out, such as an enum.
  const [owner] = [
    ...exportNames(model.filter(({ name }) => name === exports[0].module)),
    ...names,
  ];
  return { owner };
}

function ownerOfExport(
  { module, name }: Usage['exports'][number],
  model: ModuleModel[],
): Owner | undefined {
  const { classes = [], functions = [] } = model.find((each) => each.name === module) ?? {};
  const found = [...classes, ...functions].find(({ exportedAs }) => exportedAs?.includes(name));
  return found && { owner: found.name };
}

/** As `pushes` is of `push`. */
function isFormOf(word: string, name: string | undefined): boolean {
  return !!name && [name, `${name}s`, `${name}es`].includes(word);
}

/** A member belongs to the class that declares it. */
function ownerOfCall({ className, member }: Call, model: ModuleModel[]): Owner | undefined {
  if (className === '') return exportNames(model).includes(member) ? { owner: member } : undefined;
  const classes = classesOf(model);
  const byName = (name?: string): ClassModel | undefined =>
    classes.find((each) => each.name === name);
  for (let found = byName(className); found; found = byName(found.parent)) {
    if (found.members.some(({ name }) => name === member)) return { owner: found.name, member };
  }
  if (byName(className)) return { owner: className };
  // It may be a subclass that the test defines.
  const declaring = classes.filter(({ members }) => members.some(({ name }) => name === member));
  return declaring.length === 1 && member !== 'constructor'
    ? { owner: declaring[0].name, member }
    : undefined;
}
