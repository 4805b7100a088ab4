// Finds places in the student's own files.
import { type CompiledModule, placeOf } from '../analysis/compiled.js';
import type { ClassModel, Member } from '../model/model.js';
import type { Limit } from '../sandbox/failures.js';
import { STUDENT_FILE } from './loaded.js';

export interface Frame {
  place: string;
  /** `Class.member`, unless the line is outside any. */
  inside?: string;
  /** A loop has begun in that member by that line. */
  mayLoop: boolean;
}

export interface Declaration {
  module: CompiledModule;
  model: ClassModel;
  member?: Member;
}

/** The place in the student's code that a guest's stack points to. */
export function frameToBlame(
  stack: string | undefined,
  limit: Limit | undefined,
  modules: CompiledModule[],
): Frame | undefined {
  // Whatever asks for the last byte is seldom what used up the rest.
  if (limit === 'memory') return undefined;
  const frames = framesIn(stack, modules);
  // The innermost frame is then only what the loop or the recursion happened to be calling.
  if (limit === 'steps') return frames.findLast(({ mayLoop }) => mayLoop) ?? frames[0];
  const repeats = (frame: Frame): boolean =>
    frames.some((other) => other !== frame && other.place === frame.place);
  return (limit === 'stack' && frames.find(repeats)) || frames[0];
}

/** Innermost first. */
function framesIn(stack: string | undefined, modules: CompiledModule[]): Frame[] {
  const matches = [...(stack ?? '').matchAll(new RegExp(`${STUDENT_FILE}([\\w-]+):(\\d+)`, 'g'))];
  return matches.flatMap(([, name, compiledLine]) => {
    const module = modules.find((each) => each.name === name);
    const line = module?.sourceLines[Number(compiledLine) - 1];
    if (!module || !line) return [];
    const holds = ({ span }: ClassModel | Member): boolean =>
      span.line <= line && line <= span.endLine;
    const model = module.classes.find(holds);
    const member = model?.members.find(holds);
    const before = module.text.split('\n').slice((member?.span.line ?? line) - 1, line);
    return {
      place: placeOf(module.path, line),
      inside: member && `${model!.name}.${member.name}`,
      mayLoop: before.some((text) => /\b(for|while) *\(|\bdo *\{/.test(text)),
    };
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
