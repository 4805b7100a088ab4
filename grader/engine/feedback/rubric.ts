// Every check of a lab, with its points, before any submission is seen.
import type { Reference } from '../analysis/compiled.js';
import { type ClassModel, classesOf, isPrivate } from '../model/model.js';
import { UsageError } from '../errors.js';
import { type RuleName, type Settings, SETTINGS_FILE } from '../settings.js';
import type { Check } from '../run/check.js';
import { listed } from '../text.js';
import type { GradedCheck } from './grade.js';

export const WHOLE_GAME = 'whole-game';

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
    hint: 'Put export before class, or name the class in an export { … } list.',
  },
  'class-shape': {
    title: 'has the members that the diagram shows',
    hint: 'Compare each member with the diagram: its spelling, and whether it is a getter, a method or static.',
  },
  'strict-mode': {
    title: 'is sound in strict mode',
    hint: 'npm test in your project shows these messages too.',
  },
};

export function rubricOf(lab: RubricLab): RubricRow[] {
  const { checks } = lab;
  const { model } = lab.reference;
  const classes = lab.reference.classes ?? classesOf(model);
  const { rules, languages } = lab.settings;
  const stray = checks.find(({ owner }) => !classes.some(({ name }) => name === owner));
  if (stray) {
    throw new UsageError(
      `tests/${lab.name}/${stray.file}: "${stray.name}" must start with the name of a class`,
    );
  }
  const behavior = (group: string, chosen: (check: Check) => boolean): Unscaled[] =>
    checks.filter(chosen).map((check) => {
      const { name, points, hint } = check;
      return { name, points, hint, check, group, kind: 'behavior' };
    });
  const ruleItem = (group: string, subject: string, rule: RuleName): Unscaled => {
    const { title, hint } = RULES[rule];
    return { name: `${subject} ${title}`, points: rules[rule], hint, rule, group, kind: 'rules' };
  };
  const classRules = ({ name, members }: ClassModel): Unscaled[] =>
    (['private-fields', 'named-exports', 'class-shape'] as const)
      .filter((rule) => rule !== 'private-fields' || members.some(isPrivate))
      .map((rule) => ruleItem(name, name, rule));

  const items = [
    ...classes.flatMap(({ name }) => [
      ...behavior(name, (check) => check.owner === name && !check.isWholeGame),
      ...classRules(classesOf(model).find((each) => each.name === name)!),
    ]),
    ...behavior(WHOLE_GAME, (check) => check.isWholeGame),
    ...model.map(({ name }) => ruleItem(name, `${name}.${languages.join(' or .')}`, 'strict-mode')),
  ];
  return scaled(
    lab,
    items.filter(({ points }) => points > 0),
  );
}

export function totalPoints(items: { points: number }[]): number {
  return inHundredths(items.reduce((sum, { points }) => sum + points, 0));
}

export function inHundredths(points: number): number {
  return Math.round(points * 100) / 100;
}

function scaled(lab: RubricLab, items: Unscaled[]): RubricRow[] {
  const { total, visibility } = lab.settings;
  const groups = [...new Set(['default', 'behavior', 'rules', ...items.map(({ group }) => group)])];
  const unknown = Object.keys(visibility).find((group) => !groups.includes(group));
  if (unknown !== undefined) {
    const mistake = `"visibility.${unknown}" is not a group; the groups are ${listed(groups)}`;
    throw new UsageError(`tests/${lab.name}/${SETTINGS_FILE}: ${mistake}`);
  }
  // Rounding the running total, and not each share, makes the shares add up exactly.
  const upTo = (count: number): number =>
    inHundredths((totalPoints(items.slice(0, count)) * total) / totalPoints(items));
  return items.map((item, index) => ({
    ...item,
    maxScore: inHundredths(upTo(index + 1) - upTo(index)),
    visibility: visibility[item.group] ?? visibility[item.kind] ?? visibility.default ?? 'visible',
  }));
}
