import type { RuleFindings } from '../analysis/submission.js';
import type { CompiledModule } from '../analysis/compiled.js';
import type { ModuleModel } from '../model/model.js';
import type { Check, SuiteRun } from '../run/check.js';

/** All that the rules and the suite found out about one submission. */
export interface Findings extends SuiteRun {
  model: ModuleModel[];
  checks: Check[];
  modules: CompiledModule[];
  /** By module. */
  rules: Record<string, RuleFindings>;
}

export interface Verdict {
  passed: boolean;
  lines: string[];
}

/** For each of a class's own behaviour checks, whether it passed. */
export function behaviorOf({ checks, outcomes }: Findings, className: string): boolean[] {
  return checks
    .filter(({ owner, isWholeGame }) => owner === className && !isWholeGame)
    .map(({ name }) => !outcomes[name].failure);
}
