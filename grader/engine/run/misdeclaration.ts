import type { ClassModel } from '../model/model.js';
import { extras, nearMiss } from '../analysis/rules/expected.js';
import type { Call } from '../sandbox/failures.js';

/** Why a call failed, if the reason is in how its member is declared. `name` is the one to look at. */
export function misdeclaration(
  { className, member, result, args }: Call,
  own: ClassModel,
  expected: ClassModel,
): { seen: string; hint: string; name?: string } | undefined {
  const [declared, wanted] = [own, expected].map(({ members }) =>
    members.find(({ name, kind }) => name === member && kind !== 'setter'),
  );
  if (!wanted) return undefined;
  const subject = `${className}.${member}`;

  if (!declared) {
    const candidates = extras(own.members, expected).filter(({ name }) => !/^[#_]/.test(name));
    const name = nearMiss(member, candidates)?.name;
    if (name)
      return {
        seen: `${className} has ${name}, but no ${member}.`,
        hint: `Did you mean ${member}?`,
        name,
      };
    // A constructor may add a field or a method that the class body does not show.
    if (args || result !== undefined || wanted.kind === 'field') return undefined;
    return {
      seen: `${className} has no ${wanted.kind} ${member}.`,
      hint: 'Compare your class with the diagram.',
    };
  }
  if (declared.isStatic !== wanted.isStatic) {
    const seen = `${subject} ${wanted.isStatic ? 'is not static, but should be' : 'is static, but should not be'}.`;
    return {
      seen,
      hint: 'A static member belongs to the class. Any other belongs to each object.',
      name: member,
    };
  }
  if ((declared.kind === 'method') === (wanted.kind === 'method')) return undefined;
  const seen = `${subject} is a ${declared.kind}, but should be a ${wanted.kind}.`;
  return {
    seen,
    hint: 'A getter is declared with get, and read without (). A method is called.',
    name: member,
  };
}
