// Says what went wrong in one run of one check, and in whose code, while the sandbox is still live.
import type { CompiledModule } from '../analysis/compiled.js';
import { type Member, classesOf } from '../model/model.js';
import { type Call, Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import { limitMessage } from '../sandbox/lacking.js';
import type { Check, TestResult } from './check.js';
import { callText, explainAssertion, explainError, explainUnusable, limitOf } from './explain.js';
import type { Failure } from './failure.js';
import type { Linker } from './linker.js';
import { ownerOf, subjectOf } from './members.js';
import { type Frame, type LoadedProgram, MissingDefinition, type Trace } from './program.js';

/** A member that returned this often was slow, and not in an endless loop. */
const MANY_CALLS = 20;

type OwnFrame = Exclude<Frame, 'ours'>;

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

function hasOwnFields({ comparisons }: Linker, className: string): boolean {
  const { members = [], extras = [] } = comparisons.get(className) ?? {};
  const isField = ({ kind, isStatic }: Member): boolean => kind === 'field' && !isStatic;
  return (
    extras.some(isField) ||
    members.some(({ partner }) => partner?.inheritedFrom && isField(partner))
  );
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

/** What reading the code says of a member that failed. That is nearer the cause than any value. */
export function asWritten(linker: Linker, failure: Failure): Failure {
  const { subject, log } = failure;
  const placement = linker.placementOf(ownerOf(subject));
  if (!placement || failure.kind !== 'behavior') return failure;
  const module = placement.found?.module ?? placement.home;
  const slip = linker.modules
    .find(({ name }) => name === module)!
    .slips.find((each) => each.subject === subject && each.rule === 'strict-mode');
  if (slip) {
    return {
      kind: 'syntax',
      subject,
      what: slip.message,
      hint: slip.hint,
      place: { module, line: slip.line },
    };
  }
  if (!placement.found) return missing(linker, placement.name);

  const pairings = linker.comparisons.get(placement.name)?.members ?? [];
  const { difference } =
    pairings.find(({ expected }) => `${placement.name}.${expected.name}` === subject) ?? {};
  const isWhyItFails = [
    'missing',
    'misspelled',
    'namedAfterClass',
    'wrongKind',
    'notStatic',
    'isStatic',
  ];
  const isWrongName = difference?.kind === 'misspelled' && subject.includes('#');
  if (difference && isWhyItFails.includes(difference.kind) && !isWrongName) {
    const place = { module, line: difference.line };
    const kind = difference.kind === 'missing' ? 'unwritten' : 'behavior';
    const hint = difference.kind === 'wrongKind' ? GETTER_OR_METHOD : undefined;
    return { ...failure, kind, what: difference.message, hint, place };
  }
  const own = ownMember(linker, subject);
  if (!own || !doesNothing(linker, subject)) return failure;
  const place = { module, line: own.member.span.line };
  return { kind: 'unwritten', subject, what: `${subject} is not written yet.`, place, log };
}

const GETTER_OR_METHOD = 'A getter is declared with get, and read without (). A method is called.';

export function doesNothing(linker: Linker, subject: string): boolean {
  const { body = 'written', kind } = ownMember(linker, subject)?.member ?? {};
  // Field initializers may do an empty constructor's work.
  return body === 'todo' || (body === 'empty' && kind !== 'constructor');
}

export function missing({ modules, placements }: Linker, name: string): Failure {
  const { home, found } = placements.find((each) => each.name === name)!;
  const { path, unusable, slips } = modules.find((each) => each.name === (found?.module ?? home))!;
  if (unusable) return { kind: 'missing', subject: home, what: unusable.text };
  const slip = slips.find(({ subject, isLeftOut }) => isLeftOut && [name, home].includes(subject));
  if (slip) {
    const place = { module: found?.module ?? home, line: slip.line };
    return { kind: 'syntax', subject: slip.subject, what: slip.message, hint: slip.hint, place };
  }
  if (!found)
    return {
      kind: 'missing',
      subject: name,
      what: `${path} has nothing named ${name}.`,
      place: { module: home },
    };
  return {
    kind: 'missing',
    subject: name,
    what: `${name} has no value once ${path} has loaded.`,
    place: found,
  };
}

/** The place in the student's code that a stack points to. */
export function frameToBlame(all: Frame[], error: Error): OwnFrame | undefined {
  const frames = all.filter((frame) => frame !== 'ours');
  const limit = limitOf(error);
  // Whatever asks for the last byte is seldom what used up the rest.
  if (limit === 'memory') return undefined;
  // The innermost frame is then only what the loop or the recursion happened to be calling.
  if (limit === 'steps' && frames.length > 0)
    return loopOf(frames.findLast(({ loopLine }) => loopLine) ?? frames[0]);
  const repeats = (frame: OwnFrame): boolean =>
    frames.some(
      (other) => other !== frame && other.module === frame.module && other.line === frame.line,
    );
  return (limit === 'stack' && frames.find(repeats)) || frames[0];
}

/** In a loop that calls nothing, a frame still points to the last call before it. */
function loopOf(frame: OwnFrame): OwnFrame {
  const next = frame.module.script.sites.find(
    ({ inside, line, loopLine }) => inside === frame.inside && line >= frame.line && loopLine,
  );
  return { ...frame, line: frame.loopLine ?? next?.loopLine ?? frame.line };
}

function lineOf({ module, line }: OwnFrame): string {
  return module.text.split('\n')[line - 1] ?? '';
}

/** The lab's name for one of the student's members, which may be misspelled. A helper keeps its own. */
function labName(linker: Linker, written: string): string {
  const local = ownerOf(written);
  const owner = linker.placements.find(({ found }) => found?.name === local)?.name ?? local;
  if (written === local) return owner;
  const member = written.slice(local.length + 1);
  const pairings = linker.comparisons.get(owner)?.members ?? [];
  const isExpected = pairings.some(({ expected }) => expected.name === member);
  const pairing = isExpected ? undefined : pairings.find(({ partner }) => partner?.name === member);
  return `${owner}.${pairing?.expected.name ?? member}`;
}

function ownMember(
  linker: Linker,
  subject: string,
): { module: string; member: Member } | undefined {
  const owner = ownerOf(subject);
  const { found } = linker.placementOf(owner) ?? {};
  const member =
    linker.comparisons
      .get(owner)
      ?.members.find(({ expected }) => `${owner}.${expected.name}` === subject)?.partner ??
    linker.modules
      .find(({ name }) => name === found?.module)
      ?.functions.find(({ name }) => name === found?.name && subject === owner);
  return member && { module: found!.module, member };
}

/** Where the member last returned; failing that, where it or its class is declared. */
export function placeOfMember(linker: Linker, subject: string, trace?: Trace): Failure['place'] {
  const own = ownMember(linker, subject);
  if (!own) return linker.placementOf(ownerOf(subject))?.found;
  return { module: own.module, line: trace?.get(subject)?.returnedAt || own.member.span.line };
}
