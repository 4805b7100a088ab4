// Grades class by class, so that the reference can stand in for each one that has failed.
import type { CompiledModule, Reference } from '../analysis/compiled.js';
import { classesOf, isPrivate } from '../model/model.js';
import { extras } from '../analysis/rules/expected.js';
import type { Check, Outcome, Program, RunOptions, Setup, SuiteRun } from './check.js';
import { declarationOf } from './locate.js';
import type { Host } from '../host.js';
import type { Settings } from '../settings.js';
import { Session } from './session.js';
import type { Suite } from './suite.js';

type RunLab = { reference: Reference; settings: Settings };

export function solutionRunner(
  host: Host,
  { reference, settings }: RunLab,
): (setup: Setup) => Promise<Program> {
  return async (setup) =>
    (await new Session(host, setup, settings, reference, reference.solution!, {}).begin(
      { isWholeGame: true } as Check,
      [],
    )) as Program;
}

export async function runChecks(
  host: Host,
  suite: Suite,
  { reference, settings }: RunLab,
  modules: CompiledModule[],
  options: RunOptions,
): Promise<SuiteRun> {
  const session = new Session(host, suite, settings, reference, modules, options);
  const outcomes: Record<string, Outcome> = {};
  const broken: string[] = [];
  /** Returns those that failed. */
  const run = async (checks: Check[], standIns: string[], uses: string[]): Promise<Check[]> => {
    const verdicts = new Map<Check, Outcome['failure']>();
    for (const check of checks) {
      const trial = await session.begin(check, standIns);
      if ('seen' in trial) verdicts.set(check, trial);
      else {
        const result = await suite.run(check, trial);
        verdicts.set(check, result.passed ? undefined : trial.failureFrom(result.error));
      }
    }
    for (const [{ name }, failure] of verdicts) {
      outcomes[name] = {
        failure,
        standIns: uses.filter((each) => standIns.includes(each)),
        keptBroken: uses.filter((each) => broken.includes(each) && !standIns.includes(each)),
      };
    }
    return checks.filter((check) => verdicts.get(check));
  };

  for (const { name, uses } of reference.classes ??
    classesOf(reference.model).map(({ name }) => ({ name, uses: [] }))) {
    const ancestors = ancestorsOf(name, modules);
    const standIns = broken.filter((each) => !ancestors.has(each));
    const own = suite.checks.filter((check) => check.owner === name && !check.isWholeGame);
    let failed = await run(own, standIns, uses);
    // A stand-in lacks the helpers that the student added to the class it replaces.
    const withoutHelpers = standIns.filter((each) => !lendsHelpers(each, name, reference, modules));
    if (withoutHelpers.length < standIns.length) failed = await run(failed, withoutHelpers, uses);
    if (failed.length > 0 && reference.classes) broken.push(name);
  }
  await run(
    suite.checks.filter((check) => check.isWholeGame),
    [],
    [],
  );
  return { outcomes, loadFailures: session.loadFailures };
}

function ancestorsOf(className: string, modules: CompiledModule[]): Set<string> {
  const line = new Set([className]);
  for (const name of line) line.add(declarationOf(modules, name)?.model.parent ?? name);
  return line;
}

/** Whether the class has a public member, not in the solution, that the owner's file may use. */
function lendsHelpers(
  className: string,
  owner: string,
  reference: Reference,
  modules: CompiledModule[],
): boolean {
  const lender = declarationOf(modules, className);
  const user = declarationOf(modules, owner)?.module;
  if (!lender || !user) return false;
  const { start, end } = lender.model.span;
  const text =
    user === lender.module ? user.text.slice(0, start) + user.text.slice(end) : user.text;
  const words = new Set(text.split(/[^\w$]+/));
  const expected = classesOf(reference.model).find(({ name }) => name === className)!;
  const members = [...ancestorsOf(className, modules)].flatMap(
    (name) => declarationOf(modules, name)?.model.members ?? [],
  );
  // Spread and for…of use [Symbol.iterator] without naming it.
  return extras(members, expected).some(
    (member) => !isPrivate(member) && (words.has(member.name) || member.name.startsWith('[')),
  );
}
