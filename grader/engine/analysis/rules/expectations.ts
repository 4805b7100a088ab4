// What the rules expect of a lab. Importing this loads neither ESLint nor TypeScript.
import type { ModuleModel } from '../../model/model.js';
import type { RuleName, Settings } from '../../settings.js';

export interface Expectations {
  /** Those that are worth points. */
  rules: RuleName[];
  modules: ModuleModel[];
}

export function expectationsOf(modules: ModuleModel[], settings: Settings): Expectations {
  const rules = Object.keys(settings.rules) as RuleName[];
  return { rules: rules.filter((rule) => settings.rules[rule] > 0), modules };
}
