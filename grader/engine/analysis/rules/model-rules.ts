// private-fields, named-exports and class-shape: the differences between two models, as findings.
import { type Difference, compareClass, exportDifference, findClass } from '../../model/compare.js';
import type { ModuleModel } from '../../model/model.js';
import type { RuleFinding } from './finding.js';

/** `others` are the student's other modules, which may hold a parent class. */
export function modelFindings(
  expected: ModuleModel,
  written: ModuleModel,
  others: ModuleModel[] = [],
): RuleFinding[] {
  const findings: RuleFinding[] = [];
  const seen = new Set<Difference>();
  const add = (
    difference: Difference | undefined,
    owner: string,
    member?: string,
    line = difference?.line,
  ): void => {
    if (!difference || seen.has(difference)) return;
    seen.add(difference);
    const { rule, kind, message } = difference;
    findings.push({ rule, kind, owner, member, line: line!, message });
  };

  for (const { name } of [...expected.classes, ...expected.functions]) {
    add(exportDifference(name, expected, written), name);
  }
  for (const model of expected.classes) {
    // Only a parent may come from another file: a namesake there is not this file's class.
    const parents = others.map((other) => ({
      ...other,
      classes: other.classes.filter(({ name }) => name !== model.name),
      functions: [],
    }));
    const found = findClass([written, ...parents], model.name);
    if (!found) continue;
    const { differences, members } = compareClass(model, found);
    for (const difference of differences) add(difference, model.name);
    for (const { expected: member, difference } of members) {
      const parent = difference?.inheritedFrom;
      const isElsewhere = parent && !written.classes.some(({ name }) => name === parent);
      add(difference, model.name, member.name, isElsewhere ? found.span.line : undefined);
    }
  }
  return findings;
}
