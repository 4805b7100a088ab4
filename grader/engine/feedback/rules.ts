// The verdict on each rule check, from what analysis found.
import type { CompiledModule, LineMessage } from '../analysis/compiled.js';
import { type Placement, placementsOf } from '../analysis/placement.js';
import type { FileReview } from '../analysis/submission.js';
import type { ModuleModel } from '../model/model.js';
import type { Check } from '../vitest/check.js';
import type { CheckResults } from '../blame/failure.js';
import { memberNamed, ownerOf } from '../link/members.js';
import type { RuleName } from '../settings.js';
import { type Reason, reasonOfSlip } from './causes.js';

const ABSENCES = ['missing', 'missingExport', 'undeclared'];
/** The other messages say what to do, and a rule's general hint could contradict them. */
const WITHOUT_ADVICE = ['notExported', 'asDefault', 'wrongKind'];

/** All that the rules and the checks found out about one submission. */
export interface Evidence {
  model: ModuleModel[];
  checks: Check[];
  modules: CompiledModule[];
  /** By module. */
  reviews: Record<string, FileReview>;
  results: CheckResults;
}

export interface RuleVerdict {
  reasons: Reason[];
  /** The rule's points wait until one of these classes or functions passes a check. */
  waitsFor: string[];
}

/** `group` is a class or a function, or for strict mode a module. It passes if both lists are empty. */
export function judgeRule(
  rule: RuleName,
  group: string,
  hint: string,
  evidence: Evidence,
): RuleVerdict {
  const { model, modules, reviews } = evidence;
  const isFileRule = rule === 'strict-mode';
  const placements = placementsOf(model, modules).filter(({ name, home }) =>
    isFileRule ? home === group : name === group,
  );
  const moduleName = isFileRule ? group : (placements[0].found?.module ?? placements[0].home);
  const module = modules.find(({ name }) => name === moduleName)!;
  const { findings, obstacle } = reviews[moduleName] ?? {};
  if (module.unusable) {
    return {
      reasons: [{ kind: 'missing', subject: moduleName, what: module.unusable.text }],
      waitsFor: [],
    };
  }
  if (obstacle && (isFileRule || !findings)) {
    const place = { module: moduleName };
    return {
      reasons: [{ kind: 'limit', subject: moduleName, what: obstacle.text, place }],
      waitsFor: [],
    };
  }

  const slips = module.slips
    .filter(
      (slip) =>
        slip.rule === rule && (isFileRule || [group, moduleName].includes(ownerOf(slip.subject))),
    )
    .map((slip) => reasonOfSlip(moduleName, slip));
  const reasonOf = (subject: string, { line, message }: LineMessage): Reason => ({
    kind: 'rule',
    subject,
    what: message,
    place: { module: moduleName, line },
  });
  const broken = findings!
    .filter((finding) => finding.rule === rule && (isFileRule || finding.owner === group))
    .map((finding): Reason => {
      const { kind = '', owner = moduleName } = finding;
      // A field that every object shares fails the constructor's checks.
      const member =
        kind === 'isStatic' && finding.member?.startsWith('#') ? 'constructor' : finding.member;
      const subject = kind === 'commonJs' ? moduleName : [owner, member].filter(Boolean).join('.');
      const isAbsence = ABSENCES.includes(kind);
      const needsHint = isAbsence || WITHOUT_ADVICE.includes(kind);
      return { ...reasonOf(subject, finding), isAbsence, hint: needsHint ? hint : undefined };
    });
  const types = isFileRule ? typeErrorsOf(module, evidence) : [];
  const reasons = [
    ...slips,
    ...broken.filter(({ subject }) => !slips.some((slip) => slip.subject === subject)),
    ...types.map((error) => ({ ...reasonOf(moduleName, error), ...memberAt(module, error.line) })),
  ];
  return {
    reasons,
    waitsFor: hasBegun(placements, evidence) ? [] : placements.map(({ name }) => name),
  };
}

/** Stubs break no rule, and must still score nothing. */
function hasBegun(placements: Placement[], { checks, results }: Evidence): boolean {
  const scored = checks.filter(({ isWholeGame }) => !isWholeGame);
  if (scored.length === 0) return true;
  const own = scored.filter(({ owner }) => placements.some(({ name }) => name === owner));
  return (own.length > 0 ? own : scored).some(({ name }) => !results.failed.has(name));
}

/** A mistake in another file can show as a type error in this one, and must not cost it. */
function typeErrorsOf(
  module: CompiledModule,
  { model, checks, reviews, results }: Evidence,
): LineMessage[] {
  const { asSubmitted = [], onItsOwn = [] } = reviews[module.name].types ?? {};
  if (onItsOwn.length > 0) return onItsOwn;
  const areOthersSound = model.every(({ name, classes, functions }) => {
    const { findings, types } = reviews[name] ?? {};
    const isTyped = types?.language === 'ts' && types.asSubmitted.length === 0;
    const fails = checks.some(
      (check) =>
        !check.isWholeGame &&
        results.failed.has(check.name) &&
        [...classes, ...functions].some((each) => each.name === check.owner),
    );
    return name === module.name || (isTyped && findings?.length === 0 && !fails);
  });
  return areOthersSound ? asSubmitted : [];
}

function memberAt(
  { name, classes, functions }: CompiledModule,
  line: number,
): Pick<Reason, 'subject' | 'partOf'> {
  const holds = ({ span }: { span: { line: number; endLine: number } }): boolean =>
    span.line <= line && line <= span.endLine;
  const owner = classes.find(holds);
  const member = owner?.members.find(holds);
  return member
    ? { subject: `${owner!.name}.${member.name}`, partOf: memberNamed(owner!, member.name) }
    : { subject: (owner ?? functions.find(holds))?.name ?? name };
}
