// Turns the evidence into a Grade. What a student may read is made from visible checks alone.
import { placeOf } from '../analysis/compiled.js';
import type { Submission } from '../submission.js';
import { clip, listed, printable } from '../text.js';
import { type LostCheck, type Reason, causesOf } from './causes.js';
import type { Cause, Grade, GradedCheck } from './grade.js';
import { type RubricLab, type RubricRow, inHundredths } from './rubric.js';
import { type Evidence, judgeRule } from './rules.js';
import { scoreRow, seeFix, thingsToFix } from './summary.js';

/** Characters in all, which keeps a results.json under 256 KB even at 3 bytes each. */
const FEEDBACK_BUDGET = 30_000;
const NOTES_BUDGET = 8000;
const MAX_FLAGS = 10;
const MAX_REASONS_SHOWN = 6;
const FAILS_ELSEWHERE = 'This check also uses code whose results are not shown yet, and it fails.';

/** A row that is lost, as staff see it and as a student who can see the row does. */
type Loss = Record<'staff' | 'student', LostCheck>;

export function score(
  lab: RubricLab,
  rubric: RubricRow[],
  submission: Submission,
  evidence: Evidence,
): Omit<Grade, 'seconds'> {
  const { modules, results } = evidence;
  const losses = rubric.map((row) => lossOf(row, evidence));
  const isVisible = (_: unknown, index: number): boolean => rubric[index].visibility === 'visible';
  const causes = causesOf(
    losses.flatMap((loss) => loss?.staff ?? []),
    modules,
    results.replaced,
  );
  const isAllVisible = rubric.every(isVisible);
  const visibleCauses = isAllVisible
    ? causes
    : causesOf(
        losses.filter(isVisible).flatMap((loss) => loss?.student ?? []),
        modules,
        [],
      );

  const feedback = (visibility: string): string[] =>
    within(
      FEEDBACK_BUDGET,
      rubric.map((row, index) => {
        const loss = row.visibility === visibility && losses[index];
        return loss
          ? feedbackOn(loss.student, visibility === 'visible' ? visibleCauses : [], evidence)
          : '';
      }),
    );
  // Each has a budget of its own, so that a long hidden message shortens no visible one.
  const texts = new Map(
    [...new Set(rubric.map((row) => row.visibility))].map((each) => [each, feedback(each)]),
  );
  const checks = rubric.map(
    ({ name, group, kind, hint, maxScore, visibility }, index): GradedCheck => ({
      ...{ name, group, kind, maxScore, visibility, hint },
      passed: !losses[index],
      score: losses[index] ? 0 : maxScore,
      feedback: texts.get(visibility)![index],
      isForgiven: results.helped.has(name) || undefined,
      forAuthor: results.failed.get(name)?.failure.forAuthor,
    }),
  );

  const earned = inHundredths(checks.reduce((sum, check) => sum + check.score, 0));
  const { title, total } = lab.settings;
  const notes = within(
    NOTES_BUDGET,
    notesFor(lab, submission, evidence, visibleCauses, isAllVisible),
  );
  const heading = isAllVisible
    ? [scoreRow(title, earned, inHundredths(total))]
    : [title, 'Some checks are not shown yet, so neither is your score.'];
  return {
    lab: lab.name,
    title,
    score: earned,
    maxScore: inHundredths(total),
    summary: [...heading, ...thingsToFix(visibleCauses), '', ...notes].join('\n'),
    flags: flagsFor(evidence),
    ...{ notes, checks, causes, visibleCauses },
  };
}

function lossOf(
  { name, maxScore: cost, check, rule, group, hint }: RubricRow,
  evidence: Evidence,
): Loss | undefined {
  if (!check) {
    const verdict = judgeRule(rule!, group, hint, evidence);
    const lost = { name, group, cost, turn: 1, ...verdict };
    return verdict.reasons.length + verdict.waitsFor.length > 0
      ? { staff: lost, student: lost }
      : undefined;
  }
  const { failure, shown } = evidence.results.failed.get(name) ?? {};
  if (!failure) return undefined;
  const lost = (reason: Reason): LostCheck => ({
    ...{ name, group, cost, turn: check.isWholeGame ? 2 : 0, waitsFor: [] },
    reasons: [{ ...reason, subject: reason.subject || name }],
  });
  return {
    staff: lost(failure),
    student: lost(
      shown ?? { kind: 'behavior', subject: 'Your code as a whole', what: FAILS_ELSEWHERE },
    ),
  };
}

/** One line if the things to fix give its cause already. */
function feedbackOn(
  { name, reasons, waitsFor }: LostCheck,
  causes: Cause[],
  { modules }: Evidence,
): string {
  const placed = ({ place, what }: Reason): string => {
    const path = modules.find((module) => module.name === place?.module)?.path;
    return path ? `${placeOf(path, place!.line)}: ${what}` : what;
  };
  const waits = `These points count once ${listed(waitsFor, 'or')} passes a behavior check.`;
  const index = causes.findIndex(({ checks }) => checks.includes(name));
  if (index !== -1 && (reasons.length <= 1 || waitsFor.length > 0)) {
    const { what, kind } = causes[index];
    const isNews = kind !== 'unwritten' && reasons[0]?.what !== what;
    const own = waitsFor.length > 0 ? waits : isNews ? reasons[0].what.split('\n')[0] : '';
    return `${seeFix(causes, index)} ${own}`.trimEnd();
  }
  if (reasons.length === 0) return waits;
  const lines = [...new Set(reasons.map(placed))];
  const [{ hint, log = [] }] = reasons;
  return [
    ...lines.slice(0, MAX_REASONS_SHOWN),
    ...(lines.length > MAX_REASONS_SHOWN ? ['… and more.'] : []),
    ...(hint ? [`Hint: ${hint}`] : []),
    ...(log.length > 0 ? [['Your console.log output:', ...log].join('\n  ')] : []),
  ].join('\n');
}

function flagsFor({ modules, reviews, results }: Evidence): string[] {
  const flags = [
    ...modules.map(({ name, unusable }) => (unusable ?? reviews[name]?.obstacle)?.flag),
    ...[...results.failed.values()].map(({ failure }) => failure.flag),
  ];
  return [...new Set(flags.filter((flag) => flag !== undefined))].slice(0, MAX_FLAGS);
}

function notesFor(
  lab: RubricLab,
  { files, notes }: Submission,
  evidence: Evidence,
  causes: Cause[],
  isAllVisible: boolean,
): string[] {
  const { modules, results } = evidence;
  // How far top-level code gets can depend on hidden members.
  const excused = results.excused.slice(0, isAllVisible ? 1 : 0).map(({ module, line }) => {
    const place = placeOf(modules.find(({ name }) => name === module)!.path, line);
    return `The code at ${place} needs a page that the grader does not have, so it was left out. That costs nothing.`;
  });
  const needsPerson =
    causes.some(({ kind }) => kind === 'limit') || modules.some(({ unusable }) => unusable);
  return [
    `Files used: ${listed(files.map(({ path }) => path)) || 'none'}.`,
    ...notes.map(({ text }) => text),
    ...excused,
    ...(needsPerson ? [`If this is not what you expected, ask ${lab.settings.contact}.`] : []),
  ];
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
