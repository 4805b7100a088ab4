// The whole flow: Submission ─▶ compile ─▶ rules and checks ─▶ score ─▶ Grade.
import type { CompiledModule, Reference } from './analysis/compiled.js';
import { type Analysis, compileSubmission, reviewFiles } from './analysis/submission.js';
import type { Grade } from './feedback/grade.js';
import { rubricOf } from './feedback/rubric.js';
import { score } from './feedback/score.js';
import type { Check } from './vitest/check.js';
import type { CheckResults } from './blame/failure.js';
import type { Settings } from './settings.js';
import type { Submission } from './submission.js';

/** A lab, as the engine knows it. */
export interface GradedLab {
  name: string;
  settings: Settings;
  reference: Reference;
  checks: Check[];
}

/** The two kinds of work on untrusted code. A host may do each in a process of its own. */
export interface Stages {
  analysis: Analysis;
  /** Leaves out ESLint and the type checker, as if they had found nothing. */
  skipsRules?: boolean;
  runChecks(modules: CompiledModule[]): Promise<CheckResults>;
}

/** Rejects only on a fault of the grader's or the lab's, never on one of the submission's. */
export async function gradeSubmission(
  lab: GradedLab,
  submission: Submission,
  { analysis, skipsRules, runChecks }: Stages,
): Promise<Grade> {
  const started = performance.now();
  const { model } = lab.reference;
  const rubric = rubricOf(lab);
  const modules = await compileSubmission(analysis, model, submission);
  const [reviews, results] = await both(
    skipsRules
      ? Object.fromEntries(modules.map(({ name }) => [name, { findings: [] }]))
      : reviewFiles(analysis, model, lab.settings, modules),
    runChecks(modules),
  );
  const grade = score(lab, rubric, submission, {
    model,
    checks: lab.checks,
    modules,
    reviews,
    results,
  });
  return { ...grade, seconds: Math.round(performance.now() - started) / 1000 };
}

/** Waits for both even if one fails, so that neither is left in the middle of a call. */
export async function both<A, B>(a: A | Promise<A>, b: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([a, b]);
  return [await a, await b];
}
