// Says what went wrong in one run of one check, and in whose code, while the sandbox is still live.
import type { CompiledModule } from '../analysis/compiled.js';
import { type Member, classesOf } from '../model/model.js';
import { type Call, Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import { limitMessage } from '../sandbox/lacking.js';
import { hasOwnFields, labName, missing, ownMember, placeOfMember } from './as-written.js';
import type { Check, TestResult } from '../vitest/check.js';
import { callText, explainAssertion, explainError, explainUnusable, limitOf } from './explain.js';
import type { Failure } from './failure.js';
import { type OwnFrame, frameToBlame, lineOf } from './frames.js';
import type { Linker } from '../link/linker.js';
import { ownerOf, subjectOf } from '../link/members.js';
import { type LoadedProgram, MissingDefinition, type Trace } from '../link/program.js';

/** A member that returned this often was slow, and not in an endless loop. */
const MANY_CALLS = 20;

export interface Diagnosis {
  failure: Failure;
  /** The student's members that ran. Absent after a limit on time or memory. */
  ran?: string[];
  /** One of our members threw, and it may not fit the fields that the student chose. */
  isMisfit: boolean;
}

/** `excuse` gives the failure of the top-level code or import that a line depends on, if any. */
export function diagnose(
  check: Check,
  result: Extract<TestResult, { passed: false }>,
  program: LoadedProgram,
  excuse: (module: CompiledModule, sourceLine: string) => Failure | undefined,
): Diagnosis {
  const { sandbox, linker } = program;
  // Describing a value runs its getters, which must not count as part of the check.
  const [calls, log, trace] = [[...sandbox.calls], [...program.log], program.trace()];
  const subject = subjectOf(linker.reference.model, check);
  const cause = (result.error as Error | undefined)?.cause;
  const thrown = cause instanceof Thrown ? cause : result.error;

  const isInOurs = thrown instanceof Thrown && program.framesIn(thrown.stack)[0] === 'ours';

  const explain = (error: unknown): Failure => {
    if (error instanceof MissingDefinition) return missing(linker, error.definition);
    if (error instanceof Thrown || error instanceof Stopped) {
      const last = calls.at(-1);
      const frame = frameToBlame(program.framesIn(error.stack), error);
      const excused = frame && excuse(frame.module, lineOf(frame));
      const called =
        last &&
        subjectOf(linker.reference.model, {
          owner: last.className || last.member,
          member: last.member,
        });
      const blamed = called && linker.placementOf(ownerOf(called)) ? called : subject;
      const failure = excused ?? failureOfError(linker, error, { frame, last, trace, blamed });
      if (isInOurs && !frame && !check.isWholeGame) return trippedOver(failure, subject, linker);
      // An error of the student's own making says nothing of how to fix it.
      const isOwnMaking =
        failure.kind === 'behavior' && !failure.hint && failure.subject === subject;
      return isOwnMaking && error.name === 'Error' ? { ...failure, hint: check.hint } : failure;
    }
    const place = placeOfMember(linker, subject, trace);
    const common = { kind: 'behavior', subject, place } as const;
    if (error instanceof SubmissionFailure) return { ...common, what: error.message };
    const isAssertion = error instanceof Error && error.name === 'AssertionError';
    const what = isAssertion
      ? explainAssertion(
          error,
          calls.findLast(({ member }) => member === check.member) ?? calls.at(-1),
        )
      : explainUnusable(calls.at(-1));
    return { ...common, what, hint: check.hint };
  };

  let failure: Failure;
  try {
    failure = sandbox.timed(() => explain(sandbox.broken ?? thrown));
  } catch (fault) {
    if (!sandbox.broken) throw fault;
    failure = explain(sandbox.broken);
  }
  const limit = result.graderLimit;
  if (limit) failure = { ...failure, kind: 'limit', what: limit, hint: undefined, flag: limit };
  const ran = program.trace();
  return {
    failure: { ...failure, log, forAuthor: result.forAuthor },
    ran: ran && [...ran.keys()].map((name) => labName(linker, name)),
    isMisfit: isInOurs && hasOwnFields(linker, check.owner),
  };
}

/** The check called one of our members, and that threw on what the student's code had left. */
function trippedOver({ what }: Failure, subject: string, linker: Linker): Failure {
  return {
    ...{ kind: 'behavior', subject, place: placeOfMember(linker, subject) },
    what: `After ${subject} had run, ${what}`,
    hint: `Does ${subject} leave the right value in each field?`,
  };
}

export function failureOfError(
  linker: Linker,
  error: Error,
  seen: { frame?: OwnFrame; last?: Call; trace?: Trace; blamed: string; actor?: string },
): Failure {
  const { frame, last, trace, blamed } = seen;
  const subject = frame?.inside ? labName(linker, frame.inside) : blamed;
  const place = frame
    ? { module: frame.module.name, line: frame.line }
    : placeOfMember(linker, subject, trace);
  const common = { kind: 'behavior', subject, place } as const;
  const { lacking } = error as Thrown;
  if (lacking)
    return { ...common, kind: 'limit', what: limitMessage(lacking), flag: limitMessage(lacking) };

  if (error.message.startsWith('TODO: ') && frame && ownMember(linker, subject)?.member.todoLine) {
    const what = `${subject} has your code, but the stub's throw is still there, and it stops the code.`;
    return { ...common, what, hint: 'Delete this line.' };
  }
  if (
    last?.isRepeated &&
    limitOf(error) &&
    (trace?.get(frame?.inside ?? '')?.calls ?? 0) > MANY_CALLS
  ) {
    return {
      ...common,
      what: `${subject} finishes, but it is too slow: this check calls it thousands of times, and ran out of steps.`,
      hint: 'Does it do far more work than the size of its data needs?',
    };
  }
  const actor =
    seen.actor ?? (last && blamed === subject && !last.isRepeated ? callText(last) : subject);
  const members = (modules: Parameters<typeof classesOf>[0]): Member[] =>
    classesOf(modules).flatMap((each) => each.members);
  const explained = explainError(actor, error, {
    sourceLine: frame ? lineOf(frame) : '',
    callee: frame?.callee,
    getters: members(linker.reference.model).flatMap(({ name, kind }) =>
      kind === 'getter' ? name : [],
    ),
    members: (frame?.module.classes ?? [])
      .filter(({ name }) => name === ownerOf(frame?.inside ?? ''))
      .flatMap((each) => each.members.map(({ name }) => name)),
  });
  return { ...common, ...explained };
}
