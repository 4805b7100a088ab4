// What reading a student's code says of one of its members.
import { lineInComment } from '../analysis/syntax/outline.js';
import { exportDifference } from '../model/compare.js';
import { type Member, isPrivate } from '../model/model.js';
import type { Failure } from './failure.js';
import type { Linker } from '../link/linker.js';
import { ownerOf } from '../link/members.js';
import type { Trace } from '../link/program.js';

/** What reading the code says of a member that failed. That is nearer the cause than any value. */
export function asWritten(linker: Linker, failure: Failure): Failure {
  const { subject, log } = failure;
  const placement = linker.placementOf(ownerOf(subject));
  if (!placement || failure.kind !== 'behavior') return failure;
  const module = placement.found?.module ?? placement.home;
  const { slips, original } = linker.modules.find(({ name }) => name === module)!;
  const slip = slips.find((each) => each.subject === subject && each.rule === 'strict-mode');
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
  const line =
    difference?.kind === 'missing' &&
    lineInComment(original, placement.found.name, subject.slice(placement.name.length + 1));
  if (line) {
    const what = `${subject} is inside a comment, so it is no part of the class.`;
    return { ...failure, what, hint: END_THE_COMMENT, place: { module, line } };
  }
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

const END_THE_COMMENT = 'Delete the // in front of it, or look above it for a /* that has no */.';
const GETTER_OR_METHOD = 'A getter is declared with get, and read without (). A method is called.';

export function doesNothing(linker: Linker, subject: string): boolean {
  const { body = 'written', kind } = ownMember(linker, subject)?.member ?? {};
  // Field initializers may do an empty constructor's work.
  return body === 'todo' || (body === 'empty' && kind !== 'constructor');
}

/** A field may be filled from afar, a private method's work done elsewhere, and logging be the job. */
export function mayRightlyLookIdle(linker: Linker, subject: string): boolean {
  const { module, member } = ownMember(linker, subject)!;
  const { text } = linker.modules.find(({ name }) => name === module)!;
  const expected = [
    ...(linker.comparisons.get(ownerOf(subject))?.members.map((each) => each.expected) ?? []),
    ...linker.reference.model.flatMap(({ functions }) => functions),
  ].find(({ name }) => name === member.name);
  const logs = text.slice(member.span.start, member.span.end).includes('console.');
  return member.kind === 'field' || isPrivate(member) || logs || expected?.body !== 'written';
}

export function missing({ modules, placements, reference }: Linker, name: string): Failure {
  const { home, found } = placements.find((each) => each.name === name)!;
  const module = modules.find((each) => each.name === (found?.module ?? home))!;
  const { path, unusable, slips } = module;
  if (unusable) return { kind: 'missing', subject: home, what: unusable.text };
  const slip = slips.find(({ subject, isLeftOut }) => isLeftOut && [name, home].includes(subject));
  if (slip) {
    const place = { module: found?.module ?? home, line: slip.line };
    return { kind: 'syntax', subject: slip.subject, what: slip.message, hint: slip.hint, place };
  }
  const expected = reference.model.find((each) => each.name === home)!;
  const difference = !found && exportDifference(name, expected, module);
  if (difference) {
    const line = difference.kind === 'misspelledExport' ? difference.line : undefined;
    return {
      kind: 'missing',
      subject: name,
      what: difference.message,
      place: { module: home, line },
    };
  }
  return {
    kind: 'missing',
    subject: name,
    what: `${name} has no value once ${path} has loaded.`,
    place: found ?? { module: home },
  };
}

/** The lab's name for one of the student's members, which may be misspelled. A helper keeps its own. */
export function labName(linker: Linker, written: string): string {
  const local = ownerOf(written);
  const owner = linker.placements.find(({ found }) => found?.name === local)?.name ?? local;
  if (written === local) return owner;
  const member = written.slice(local.length + 1);
  const pairings = linker.comparisons.get(owner)?.members ?? [];
  const isExpected = pairings.some(({ expected }) => expected.name === member);
  const pairing = isExpected ? undefined : pairings.find(({ partner }) => partner?.name === member);
  return `${owner}.${pairing?.expected.name ?? member}`;
}

export function ownMember(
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

/** Whether the class keeps its state in fields that our members know nothing of. */
export function hasOwnFields({ comparisons }: Linker, className: string): boolean {
  const { members = [], extras = [] } = comparisons.get(className) ?? {};
  const isField = ({ kind, isStatic }: Member): boolean => kind === 'field' && !isStatic;
  return (
    extras.some(isField) ||
    members.some(({ partner }) => partner?.inheritedFrom && isField(partner))
  );
}
