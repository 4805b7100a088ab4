// Runs one check on one submission with a given set of stand-ins, and never the same run twice.
import type { CompiledModule, Reference } from '../analysis/compiled.js';
import type { Host } from '../host.js';
import type { Settings } from '../settings.js';
import type { Check, RunOptions } from '../vitest/check.js';
import { asWritten, missing } from './as-written.js';
import { type Diagnosis, diagnose } from './diagnose.js';
import type { CheckResults, Failure } from './failure.js';
import { Linker } from '../link/linker.js';
import { Loader } from '../link/loader.js';
import { isPartOf, ownerOf, subjectOf } from '../link/members.js';
import { MissingDefinition } from '../link/program.js';
import type { Suite } from '../vitest/suite.js';
import { TopLevel } from './top-level.js';

/** Code that has hit the time limit once will hit it again, and the rest needs its turn. */
const REPEAT_SHARE = 0.25;

export interface RunLab {
  reference: Reference;
  settings: Settings;
}

export class Attempts {
  readonly linker: Linker;
  excused: CheckResults['excused'] = [];
  readonly #loader: Loader;
  readonly #done = new Map<string, Diagnosis | undefined>();
  /** The classes whose checks have run out of time, with '' for whole games. */
  readonly #slow = new Set<string>();

  constructor(
    private readonly host: Host,
    private readonly suite: Suite,
    private readonly lab: RunLab,
    modules: CompiledModule[],
    options: RunOptions,
  ) {
    this.linker = new Linker(lab.reference, modules);
    this.#loader = new Loader(host, suite, this.linker, lab.settings.limits, options);
  }

  /** What the check is about, or '' for a whole game. */
  subjectOf(check: Check): string {
    return check.isWholeGame ? '' : subjectOf(this.lab.reference.model, check);
  }

  /** Gives nothing if the check passes. Its own subject never stands in, whatever is asked. */
  async run(check: Check, wanted: Iterable<string>): Promise<Diagnosis | undefined> {
    const members = this.allowedFor(check, wanted);
    const key = `${check.name}\n${members}`;
    if (!this.#done.has(key)) this.#done.set(key, await this.#attempt(check, members));
    return this.#done.get(key);
  }

  allowedFor(check: Check, wanted: Iterable<string>): string[] {
    if (!this.lab.reference.standIns) return [];
    const subject = this.subjectOf(check);
    // A class must not inherit our member from a parent that only the student gave it.
    const borrowed = this.linker.inventedAncestors.get(ownerOf(subject)) ?? [];
    return [...new Set(wanted)]
      .filter((member) => !isPartOf(member, subject) && !borrowed.includes(ownerOf(member)))
      .sort();
  }

  close(): void {
    this.#loader.close();
  }

  async #attempt(check: Check, members: string[]): Promise<Diagnosis | undefined> {
    const { linker } = this;
    const subject = this.subjectOf(check);
    const owner = ownerOf(subject);
    const unrun = (failure: Failure): Diagnosis => ({ failure, ran: [], isMisfit: false });
    const limitMs =
      this.lab.settings.limits.seconds * 1000 * (this.#slow.has(owner) ? REPEAT_SHARE : 1);
    const program = await this.#loader.load({ members, subject }, limitMs);
    if (!program) return unrun(this.#outOfTime());

    const topLevel = new TopLevel(this.host, program);
    if (members.length === 0) {
      const excused = topLevel.failures.filter(({ isExcused }) => isExcused);
      for (const { failed } of excused) this.#loader.leaveOut(failed);
      this.excused = excused.map(({ module, line }) => ({ module: module.name, line }));
    }
    const obstacle = check.isWholeGame
      ? topLevel.whyUnplayable()
      : (topLevel.failureOf(subject) ?? topLevel.failureOf(owner));
    if (obstacle) return unrun(obstacle);

    const result = await this.suite.run(check, program);
    if (result.passed) {
      // A check may pass without asking for its own class, as one that expects an error may.
      const isAbsent = linker.placementOf(owner) && !linker.placementOf(owner)!.found;
      const home = linker.modules.find(({ name }) => name === linker.placementOf(owner)?.home);
      return isAbsent && !home?.otherExports?.includes(owner)
        ? unrun(missing(linker, owner))
        : undefined;
    }
    if (program.sandbox.broken?.limit === 'time') this.#slow.add(owner);
    const diagnosis = diagnose(check, result, program, (...place) => topLevel.behind(...place));
    const notLoaded =
      result.error instanceof MissingDefinition && topLevel.failureOf(result.error.definition);
    return { ...diagnosis, failure: notLoaded || asWritten(linker, diagnosis.failure) };
  }

  #outOfTime(): Failure {
    const what = `Not run: earlier checks used up the ${this.#loader.budgetMs / 1000} seconds that a submission gets.`;
    return { kind: 'limit', subject: 'Time', what, hint: 'Fix the slow code first.', flag: what };
  }
}
