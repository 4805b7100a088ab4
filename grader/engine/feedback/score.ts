import { placeOf, syntaxErrorText } from '../analysis/compiled.js';
import type { Submission } from '../submission.js';

import { clip, listed, printable } from '../text.js';
import { judgeBehavior } from './behavior.js';
import type { Findings } from './findings.js';
import type { Grade, GradedCheck } from './grade.js';
import { type RubricLab, type RubricRow, inHundredths } from './rubric.js';
import { judgeRule } from './rules.js';

/** Characters of feedback in all, which keeps a results.json under 256 KB even at 3 bytes each. */
const FEEDBACK_BUDGET = 64_000;
const NOTES_BUDGET = 8000;

export function score(
  lab: RubricLab,
  rubric: RubricRow[],
  submission: Submission,
  findings: Findings,
): Omit<Grade, 'seconds'> {
  const verdicts = rubric.map(({ check, rule, group, hint }) =>
    check ? judgeBehavior(check, findings) : judgeRule(rule!, group, hint, findings),
  );
  const feedback = within(
    FEEDBACK_BUDGET,
    verdicts.map(({ lines }) => lines.join('\n')),
  );
  const checks = rubric.map(
    ({ name, group, kind, hint, maxScore, visibility }, index): GradedCheck => {
      const { passed } = verdicts[index];
      const score = passed ? maxScore : 0;
      return {
        name,
        group,
        kind,
        passed,
        score,
        maxScore,
        visibility,
        hint,
        feedback: feedback[index],
      };
    },
  );
  const flags = within(NOTES_BUDGET, flagsFor(findings));
  const notes = [...notesFor(submission, findings, flags), ...advice(lab, checks, flags)];
  return {
    lab: lab.name,
    title: lab.settings.title,
    score: inHundredths(checks.reduce((sum, check) => sum + check.score, 0)),
    maxScore: inHundredths(lab.settings.total),
    notes: within(NOTES_BUDGET, notes),
    flags,
    checks,
    causes: [],
    visibleCauses: [],
  };
}

function flagsFor({ modules, rules, outcomes }: Findings): string[] {
  const flags = [
    ...modules.map(({ name, unusable }) => unusable ?? rules[name].limit),
    ...Object.values(outcomes).map(({ failure }) => failure?.needsPerson && failure.seen),
  ];
  return [...new Set(flags.filter((flag) => typeof flag === 'string'))].slice(0, 10);
}

function notesFor({ files, notes }: Submission, findings: Findings, flags: string[]): string[] {
  const { modules, loadFailures } = findings;
  const problems = modules.flatMap(({ path, syntaxErrors, foreignImports }) => [
    ...syntaxErrors.slice(0, 3).map((error) => syntaxErrorText(path, error)),
    ...foreignImports.slice(0, 3).map(({ line, message }) => `${placeOf(path, line)}: ${message}`),
  ]);
  return [
    `Files used: ${listed(files.map(({ path }) => path)) || 'none'}.`,
    ...notes.map(({ text }) => text),
    ...flags,
    ...problems,
    ...loadFailures
      .slice(0, 3)
      .map((reason) => `${reason}\nYour classes were checked without that code.`),
  ];
}

function advice(lab: RubricLab, checks: GradedCheck[], flags: string[]): string[] {
  if (flags.length > 0) return [`If this is not what you expected, ask ${lab.settings.contact}.`];
  const first = checks.find(({ passed, visibility }) => !passed && visibility === 'visible');
  return first ? [`Start with the first check that fails: ${first.name}.`] : [];
}

/** Shortens the longest texts until all fit. */
function within(budget: number, texts: string[]): string[] {
  const safe = texts.map(printable);
  const lengthAt = (cap: number): number =>
    safe.reduce((sum, text) => sum + Math.min(text.length, cap), 0);
  let cap = 3000;
  while (lengthAt(cap) > budget) cap = Math.floor(cap * 0.9);
  return safe.map((text) => clip(text, cap));
}
