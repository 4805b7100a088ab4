// Every check of a lab, with its points, before any submission is seen.
import type { Reference } from '../analysis/compiled.js';
import { classesOf, isPrivate } from '../model/model.js';
import { UsageError } from '../errors.js';
import { type RuleName, type Settings, SETTINGS_FILE } from '../settings.js';
import type { Check } from '../vitest/check.js';
import { WHOLE_GAME, labMembers, visibilityOf, visibilityOfCheck } from '../link/members.js';
import { listed } from '../text.js';
import type { GradedCheck } from './grade.js';

export { WHOLE_GAME };
/** The group of a check that is about no one class or function. */
const OTHER = 'other';
const DECLARED_TOTAL = 100;

export interface RubricLab {
  name: string;
  settings: Settings;
  reference: Reference;
  checks: Check[];
}

export type RubricRow = Pick<
  GradedCheck,
  'name' | 'group' | 'kind' | 'hint' | 'maxScore' | 'visibility'
> & {
  /** As declared, before scaling to the lab's total. */
  points: number;
  check?: Check;
  rule?: RuleName;
};
type Unscaled = Omit<RubricRow, 'maxScore' | 'visibility'>;

const RULES: Record<RuleName, { title: string; hint: string }> = {
  'private-fields': {
    title: 'keeps its private members private with #',
    hint: 'Declare each private member of the diagram in the class body, with # in its name, and use it as this.#name.',
  },
  'named-exports': {
    title: 'is exported by name',
    hint: 'Put export in front of it, or name it in an export { … } list.',
  },
  'class-shape': {
    title: 'has the members that the diagram shows',
    hint: 'Compare each member with the diagram: its spelling, and whether it is a getter, a method or static.',
  },
  'strict-mode': {
    title: 'is sound in strict mode',
    hint: 'The workbench, and npm test in your project, show these messages too.',
  },
};

export function rubricOf(lab: RubricLab): RubricRow[] {
  const { checks } = lab;
  const { model } = lab.reference;
  const functions = model.flatMap((module) => module.functions.map(({ name }) => name));
  const order = lab.reference.order ?? [...classesOf(model).map(({ name }) => name), ...functions];
  const { rules, languages } = lab.settings;
  const behavior = (group: string, chosen: (check: Check) => boolean): Unscaled[] =>
    checks.filter(chosen).map((check) => {
      const { name, points, hint } = check;
      return { name, points, hint, check, group, kind: 'behavior' };
    });
  const ruleRow = (group: string, subject: string, rule: RuleName): Unscaled => {
    const { title, hint } = RULES[rule];
    return { name: `${subject} ${title}`, points: rules[rule], hint, rule, group, kind: 'rules' };
  };
  const rulesOf = (name: string): Unscaled[] => {
    const members = classesOf(model).find((each) => each.name === name)?.members;
    const applies = {
      'private-fields': members?.some(isPrivate),
      'named-exports': members || checks.some(({ owner }) => owner === name),
      'class-shape': members,
    };
    return (Object.keys(applies) as (keyof typeof applies)[])
      .filter((rule) => applies[rule])
      .map((rule) => ruleRow(name, name, rule));
  };

  const rows = [
    ...order.flatMap((name) => [
      ...behavior(name, (check) => check.owner === name && !check.isWholeGame),
      ...rulesOf(name),
    ]),
    ...behavior(OTHER, (check) => !order.includes(check.owner) && !check.isWholeGame),
    ...behavior(WHOLE_GAME, (check) => check.isWholeGame),
    ...model.map(({ name }) => ruleRow(name, `${name}.${languages.join(' or .')}`, 'strict-mode')),
  ];
  return scaled(
    lab,
    withShares(rows).filter(({ points }) => points > 0),
  );
}

/** Tests without `worth()` share what is left of 100. If nothing is left, each is worth a point. */
function withShares(rows: Unscaled[]): Unscaled[] {
  const sharing = rows.filter(({ check }) => check?.sharesPoints);
  const left = DECLARED_TOTAL - totalPoints(rows);
  const points = left > 0 ? left / sharing.length : 1;
  return rows.map((row) => (sharing.includes(row) ? { ...row, points } : row));
}

export function totalPoints(rows: { points: number }[]): number {
  return inHundredths(rows.reduce((sum, { points }) => sum + points, 0));
}

export function inHundredths(points: number): number {
  return Math.round(points * 100) / 100;
}

function scaled(lab: RubricLab, rows: Unscaled[]): RubricRow[] {
  const { total, visibility } = lab.settings;
  const groups = [...new Set(['default', 'behavior', 'rules', ...rows.map(({ group }) => group)])];
  const { model } = lab.reference;
  const members = [
    ...labMembers(model),
    ...lab.checks.map(({ owner, member }) => `${owner}.${member}`),
  ];
  const unknown = Object.keys(visibility).find(
    (key) => !groups.includes(key) && !members.includes(key),
  );
  if (unknown !== undefined) {
    const mistake = `"visibility.${unknown}" is not a group or a member; the groups are ${listed(groups)}`;
    throw new UsageError(`tests/${lab.name}/${SETTINGS_FILE}: ${mistake}`);
  }
  // Rounding the running total, and not each share, makes the shares add up exactly.
  const upTo = (count: number): number =>
    inHundredths((totalPoints(rows.slice(0, count)) * total) / totalPoints(rows));
  return rows.map((row, index) => ({
    ...row,
    maxScore: inHundredths(upTo(index + 1) - upTo(index)),
    visibility: row.check
      ? visibilityOfCheck(model, lab.settings, row.check)
      : visibilityOf(lab.settings, row.group, row.kind),
  }));
}
