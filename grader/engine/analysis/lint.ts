import { ruleFindings } from './rules/all-rules.js';
import type { RuleFinding } from './rules/finding.js';

export { ruleFindings };

export function lint(...args: Parameters<typeof ruleFindings>): {
  findings: RuleFinding[];
  classes: Record<string, Record<string, RuleFinding[]>>;
  strictMode: RuleFinding[];
} {
  const findings = ruleFindings(...args);
  const classes: Record<string, Record<string, RuleFinding[]>> = {};
  for (const each of findings) {
    if (each.rule !== 'strict-mode') ((classes[each.owner!] ??= {})[each.rule] ??= []).push(each);
  }
  return { findings, classes, strictMode: findings.filter(({ rule }) => rule === 'strict-mode') };
}
