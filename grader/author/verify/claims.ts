// What must be true of each sample's grade. A claim gives one line for each way in which it is not.
import path from 'node:path';
import { readReference } from '../../node/solution.js';
import type { Lab } from '../../node/lab.js';
import type { Settings } from '../../engine/settings.js';
import type { Grade, GradedCheck } from '../../engine/feedback/grade.js';
import { type RubricRow, WHOLE_GAME, rubricOf } from '../../engine/feedback/rubric.js';
import { UsageError } from '../../engine/errors.js';
import { type Bug, withBug } from './bugs.js';
import type { Sample } from './samples.js';

export interface Claim {
  sample: Sample;
  problemsIn(grade: Grade): string[];
}

export function earnsFullMarks(sample: Sample): Claim {
  const problemsIn = ({ checks }: Grade): string[] => {
    const failed = checks.filter(({ passed }) => !passed);
    return failed.length > 0 ? [`should get full marks, but fails ${explained(failed)}`] : [];
  };
  return { sample, problemsIn };
}

export function earnsNothing(sample: Sample): Claim {
  const problemsIn = ({ checks }: Grade): string[] => {
    const passed = checks.filter((check) => check.passed);
    return passed.length > 0 ? [`should score 0, but passes ${named(passed)}`] : [];
  };
  return { sample, problemsIn };
}

/** There is no claim on a bug that only a rule catches, if the lab gives that rule no points. */
export function isCaught(lab: Lab, rubric: RubricRow[], bug: Bug): Claim | undefined {
  const sample = withBug(lab, bug);
  const isNamed = ({ name }: RubricRow): boolean => name === bug.caughtBy;
  const meant = rubric.find(isNamed) ?? everyRule(lab).find(isNamed);
  if (!meant) throw new UsageError(`${sample.name}: no check is named "${bug.caughtBy}"`);
  const catcher = rubric.find((item) =>
    meant.rule ? item.rule === meant.rule && item.group === meant.group : item === meant,
  );
  if (!catcher) return undefined;

  const mayFail = [catcher.check?.owner ?? catcher.group, WHOLE_GAME, path.parse(bug.file).name];
  const problemsIn = ({ checks }: Grade): string[] => {
    const failed = checks.filter(({ passed }) => !passed);
    const elsewhere = failed.filter(({ group }) => !mayFail.includes(group));
    const instead = failed.length > 0 ? `fails only ${named(failed)}` : 'gets full marks';
    return [
      !failed.some(({ name }) => name === catcher.name) &&
        `should fail "${catcher.name}", but ${instead}`,
      elsewhere.length > 0 && `should cost only ${mayFail[0]}, but fails ${explained(elsewhere)}`,
    ].filter((problem) => typeof problem === 'string');
  };
  return { sample, problemsIn };
}

export function disagreements(sandboxed: Grade, direct: Grade): string[] {
  const differing = sandboxed.checks.flatMap((check, index) => {
    const other = direct.checks[index];
    return check.passed === other.passed ? [] : [check.passed ? other : check];
  });
  if (differing.length === 0) return [];
  return [`should fare alike in and out of the sandbox, but differs on ${explained(differing)}`];
}

/** The rule checks as they are named with no rule and no language turned off. */
function everyRule(lab: Lab): RubricRow[] {
  const settings: Settings = {
    ...lab.settings,
    languages: ['ts', 'js'],
    visibility: {},
    rules: { 'private-fields': 1, 'named-exports': 1, 'class-shape': 1, 'strict-mode': 1 },
  };
  return rubricOf({ name: lab.name, settings, reference: readReference(lab), checks: [] });
}

function named([first, ...rest]: GradedCheck[]): string {
  return `"${first.name}"${rest.length > 0 ? ` and ${rest.length} more` : ''}`;
}

function explained(failed: GradedCheck[]): string {
  return `${named(failed)}: ${failed[0].feedback.split('\n')[0]}`;
}
