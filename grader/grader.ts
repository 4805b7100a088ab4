// The whole flow: Submission ─▶ compile ─▶ rules and suite ─▶ score ─▶ Grade.
import { Analyst } from './analysis/analyst.js';
import type { Reference } from './analysis/compiled.js';
import type { Submission } from './intake/submission.js';
import type { Lab } from './lab/lab.js';
import { expectationsOf } from './rules/config.js';
import type { Grade } from './score/grade.js';
import { type Item, rubricOf } from './score/rubric.js';
import { score } from './score/score.js';
import type { Check } from './suite/check.js';
import type { RunOptions } from './suite/session.js';
import type { SuiteApi } from './suite/worker.js';
import { Child } from './util/child.js';

/** Grades one submission at a time, in two processes that stay warm between submissions. */
export class Grader {
  readonly #analyst = new Analyst();
  readonly #suite = new Child<SuiteApi>('suite/worker.js', 160);
  #read: [Reference, Check[]] | undefined;

  constructor(private readonly lab: Lab) {}

  /** Rejects only on a fault of the grader's or the lab's, never on one of the submission's. */
  async grade(submission: Submission, options: RunOptions = {}): Promise<Grade> {
    const started = performance.now();
    const { lab } = this;
    const [reference, checks] = await this.#readLab();
    const { model } = reference;
    const rubric = rubricOf(lab, reference, checks);
    const modules = await this.#analyst.compile(model, submission);
    const [rules, run] = await both(
      this.#analyst.checkRules(model, expectationsOf(model, lab.settings), submission, modules),
      this.#suite.call('run', lab, reference, modules, options),
    );
    this.#analyst.markUsed();
    this.#suite.markUsed();
    const grade = score(lab, rubric, submission, { ...run, model, checks, modules, rules });
    return { ...grade, seconds: Math.round(performance.now() - started) / 1000 };
  }

  async rubric(): Promise<Item[]> {
    return rubricOf(this.lab, ...(await this.#readLab()));
  }

  async close(): Promise<void> {
    this.#analyst.close();
    this.#suite.close();
  }

  async #readLab(): Promise<[Reference, Check[]]> {
    return (this.#read ??= await both(
      this.#analyst.call('readReference', this.lab),
      this.#suite.call('checks', this.lab),
    ));
  }
}

/** Waits for both even if one fails, so that neither process is left in the middle of a call. */
async function both<A, B>(a: Promise<A>, b: Promise<B>): Promise<[A, B]> {
  await Promise.allSettled([a, b]);
  return [await a, await b];
}
