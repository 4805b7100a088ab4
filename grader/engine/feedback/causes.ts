// Gathers failed checks under the mistakes that explain them.
import type { CompiledModule, Slip } from '../analysis/compiled.js';
import type { Failure } from '../blame/failure.js';
import { ownerOf } from '../link/members.js';
import { clip, listed, printable } from '../text.js';
import type { Cause } from './grade.js';
import { inHundredths } from './rubric.js';

const MAX_TEXT = 500;
const MAX_SOURCE = 120;
const MAX_LOGS = 10;
const MAX_NAMED = 8;

/** One thing that is wrong, as one check saw it. */
export interface Reason extends Omit<Failure, 'kind'> {
  kind: Cause['kind'];
  /** Something is not there, as is natural in a class that is not finished. */
  isAbsence?: boolean;
  /** The member that it counts as, if that one is a cause: a field goes with its constructor. */
  partOf?: string;
}

export interface LostCheck {
  name: string;
  group: string;
  cost: number;
  /** The earlier a check's turn, the more directly it shows a mistake. */
  turn: number;
  reasons: Reason[];
  /** For a rule: it would fail anyway, until one of these passes a check. */
  waitsFor: string[];
}

interface Gathered {
  reason: Reason;
  /** More than one for the unwritten members of a class. */
  subjects: string[];
  checks: LostCheck[];
}

export function reasonOfSlip(module: string, { subject, message, hint, line }: Slip): Reason {
  return { kind: 'syntax', subject, what: message, hint, place: { module, line } };
}

/** Costliest first. `replaced` names the members for which the solution's stood in. */
export function causesOf(
  lost: LostCheck[],
  modules: CompiledModule[],
  replaced: string[],
): Cause[] {
  const all: Gathered[] = [];
  const unfinished = (subject: string): Gathered | undefined =>
    all.find(
      ({ reason }) => reason.kind === 'unwritten' && ownerOf(reason.subject) === ownerOf(subject),
    );
  const known = ({ subject, partOf, kind, isAbsence }: Reason): Gathered | undefined =>
    all.find(({ subjects }) => subjects.some((each) => each === subject || each === partOf)) ??
    (kind === 'unwritten' || isAbsence ? unfinished(subject) : undefined);
  const add = (reason: Reason): Gathered => {
    const found = known(reason) ?? all[all.push({ reason, subjects: [], checks: [] }) - 1];
    // What happened when it ran says more than a rule does.
    if (found.reason.kind === 'rule' && reason.kind !== 'rule') found.reason = reason;
    const isListed = found.subjects.some((each) => [reason.subject, reason.partOf].includes(each));
    if (!isListed && !reason.isAbsence) found.subjects.push(reason.subject);
    return found;
  };

  for (const check of lost.toSorted((a, b) => a.turn - b.turn)) {
    const { reasons, waitsFor } = check;
    const gathered = reasons.find(known) ?? (waitsFor.length === 0 ? reasons[0] : undefined);
    const waiting = all.find(({ checks }) => checks.some(({ group }) => waitsFor.includes(group)));
    const cause = gathered ? add(gathered) : (waiting ?? (reasons[0] && add(reasons[0])) ?? all[0]);
    cause?.checks.push(check);
  }
  // A second slip in a file costs nothing more, but the page needs it fixed too.
  for (const { name, slips } of modules) {
    for (const slip of slips)
      if (lost.length > 0 && !known(reasonOfSlip(name, slip))) add(reasonOfSlip(name, slip));
  }
  return all
    .map((each) => causeOf(each, modules, replaced))
    .sort((a, b) => b.cost - a.cost)
    .map((cause, index) => (index < MAX_LOGS ? cause : { ...cause, log: undefined }));
}

function causeOf(
  { reason, subjects, checks }: Gathered,
  modules: CompiledModule[],
  replaced: string[],
): Cause {
  const { kind, place, hint, log } = reason;
  const isSeveral = subjects.length > 1;
  const subject = isSeveral ? ownerOf(reason.subject) : reason.subject;
  const names = subjects.map((each) => each.slice(subject.length + 1));
  const some = names.length > MAX_NAMED ? [...names.slice(0, MAX_NAMED), 'more'] : names;
  const module = modules.find(({ name }) => name === place?.module);
  const source = place?.line ? module?.original.split('\n')[place.line - 1] : undefined;
  const safe = (text: string, length: number): string => clip(printable(text), length);
  return {
    subject: safe(subject, MAX_SOURCE),
    kind,
    slip: kind,
    isLineProved: false,
    file: module && safe(module.path, MAX_SOURCE),
    line: place?.line,
    source: source && safe(source.replaceAll('\t', '  ').trimEnd(), MAX_SOURCE),
    what: safe(isSeveral ? `Not written yet: ${listed(some)}.` : reason.what, MAX_TEXT),
    hint: hint && !isSeveral ? safe(hint, MAX_TEXT) : undefined,
    log: log?.length ? log.map(printable) : undefined,
    cost: inHundredths(checks.reduce((sum, { cost }) => sum + cost, 0)),
    checks: checks.map(({ name }) => name),
    wasReplaced:
      kind !== 'unwritten' &&
      checks.some(({ turn }) => turn === 0) &&
      replaced.some((each) => ownerOf(each) === subject || each === subject),
  };
}
