// Finds places in the student's own files.
import { type CompiledModule, placeOf } from '../analysis/compiled.js';
import type { ClassModel, Member } from '../lab/model.js';
import { STUDENT_FILE } from '../sandbox/program.js';

export interface Frame {
  place: string;
  /** `Class.member`, unless the line is outside any. */
  inside?: string;
}

export interface Declaration {
  module: CompiledModule;
  model: ClassModel;
  member?: Member;
}

/** The frames of a guest's stack that are in the student's code, innermost first. */
export function framesIn(stack: string | undefined, modules: CompiledModule[]): Frame[] {
  const matches = [...(stack ?? '').matchAll(new RegExp(`${STUDENT_FILE}([\\w-]+):(\\d+)`, 'g'))];
  return matches.flatMap(([, name, compiledLine]) => {
    const module = modules.find((each) => each.name === name);
    const line = module?.sourceLines[Number(compiledLine) - 1];
    if (!module || !line) return [];
    const holds = ({ span }: ClassModel | Member): boolean =>
      span.line <= line && line <= span.endLine;
    const model = module.classes.find(holds);
    const member = model?.members.find(holds);
    return [
      { place: placeOf(module.path, line), inside: member && `${model!.name}.${member.name}` },
    ];
  });
}

export function declarationOf(
  modules: CompiledModule[],
  className: string,
  memberName?: string,
): Declaration | undefined {
  const [found] = modules.flatMap((module) =>
    module.classes.filter(({ name }) => name === className).map((model) => ({ module, model })),
  );
  return found && { ...found, member: found.model.members.find(({ name }) => name === memberName) };
}
