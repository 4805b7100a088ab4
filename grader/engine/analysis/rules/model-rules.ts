// private-fields, named-exports and class-shape: the differences between two models, as findings.
import type { Finding } from '../../finding.js';
import { compareClass, exportDifference, findClass } from '../../model/compare.js';
import type { ModuleModel } from '../../model/model.js';

/** `others` are the student's other modules, which may hold a parent class. */
export function modelFindings(
  expected: ModuleModel,
  written: ModuleModel,
  others: ModuleModel[] = [],
): Finding[] {
  const exports = [...expected.classes, ...expected.functions].flatMap(
    ({ name }) => exportDifference(name, expected, written) ?? [],
  );
  const shapes = expected.classes.flatMap((model) => {
    // Only a parent may come from another file: a namesake there is not this file's class.
    const parents = others.map((other) => ({
      ...other,
      classes: other.classes.filter(({ name }) => name !== model.name),
      functions: [],
    }));
    const found = findClass([written, ...parents], model.name);
    if (!found) return [];
    const { differences, members } = compareClass(model, found);
    const all = new Set([...differences, ...members.flatMap(({ difference }) => difference ?? [])]);
    return [...all].map((finding) => {
      const parent = finding.details?.inheritedFrom;
      const isElsewhere = parent && !written.classes.some(({ name }) => name === parent);
      return isElsewhere
        ? { ...finding, place: { module: written.name, line: found.span.line } }
        : finding;
    });
  });
  return [...exports, ...shapes];
}
