// One mistake, one charge. A check is forgiven if it passes once the solution's version stands in
// for the members that are charged elsewhere. The same runs show which members those are.
import type { CompiledModule } from '../analysis/compiled.js';
import type { Host } from '../host.js';
import { Attempts, type RunLab } from './attempts.js';
import type { Check, Program, RunOptions, Setup } from '../vitest/check.js';
import { asWritten, doesNothing, mayRightlyLookIdle, placeOfMember } from './as-written.js';
import type { Diagnosis } from './diagnose.js';
import type { CheckResults, FailedCheck, Failure } from './failure.js';
import { Linker } from '../link/linker.js';
import { Loader } from '../link/loader.js';
import {
  isPartOf,
  labMembers,
  ownerOf,
  subjectOf,
  visibilityOf,
  visibilityOfCheck,
} from '../link/members.js';
import type { Suite } from '../vitest/suite.js';

export function runChecks(
  host: Host,
  suite: Suite,
  lab: RunLab,
  modules: CompiledModule[],
  options: RunOptions,
): Promise<CheckResults> {
  const attempts = new Attempts(host, suite, lab, modules, options);
  return new Blame(attempts, suite.checks, lab).settle().finally(() => attempts.close());
}

/** Loads the solution afresh, for what the suite learns by watching its tests run. */
export function solutionRunner(
  host: Host,
  { reference, settings }: RunLab,
): (setup: Setup) => Promise<Program> {
  let loader: Loader | undefined;
  return async (setup) => {
    const linker = new Linker(reference, reference.solution!);
    loader ??= new Loader(host, setup, linker, settings.limits, { budgetMs: Infinity });
    return (await loader.load({ members: [], subject: '' }, settings.limits.seconds * 1000))!;
  };
}

class Blame {
  /** Each failed check, and the member that it is charged to. */
  readonly #charged = new Map<Check, { member: string; failure: Failure }>();
  readonly #helped = new Set<string>();
  readonly #members: string[];

  constructor(
    private readonly attempts: Attempts,
    private readonly checks: Check[],
    private readonly lab: RunLab,
  ) {
    this.#members = labMembers(lab.reference.model);
  }

  async settle(): Promise<CheckResults> {
    const unexplained: Check[] = [];
    for (const check of this.#inOrder()) {
      if (await this.#isEarned(check)) continue;
      const failure = await this.#failureAlone(check);
      if (failure) this.#charged.set(check, { member: this.attempts.subjectOf(check), failure });
      else unexplained.push(check);
    }
    // More is known by now, and the student's own helpers may need it.
    for (const check of [...this.#charged.keys()]) {
      if (await this.#isEarned(check)) this.#charged.delete(check);
    }
    for (const check of unexplained)
      if (!(await this.#isEarned(check))) await this.#findCulprit(check);
    this.#chargeIdleMembers();

    const replaced = this.#faulty;
    for (const check of this.checks.filter(({ isWholeGame }) => isWholeGame)) {
      const diagnosis = await this.attempts.run(check, []);
      if (diagnosis)
        this.#charged.set(check, {
          member: '',
          failure: this.#wholeGameFailure(diagnosis, replaced),
        });
    }
    const failed = new Map<string, FailedCheck>();
    for (const [check, { failure }] of this.#charged) {
      failed.set(check.name, { failure, shown: await this.#shown(check, failure) });
    }
    return { failed, helped: this.#helped, replaced, excused: this.attempts.excused };
  }

  get #faulty(): string[] {
    const subjects = [...this.#charged.values()].map(({ member }) => member);
    return this.#members.filter((member) => subjects.some((subject) => isPartOf(member, subject)));
  }

  /**
   * Visible checks go first, so that hidden ones cannot use up their time. Then come the members
   * that most others need, since knowing that one is faulty saves runs.
   */
  #inOrder(): Check[] {
    const { reference, settings } = this.lab;
    const rank = (check: Check): number =>
      (visibilityOfCheck(reference.model, settings, check) === 'visible' ? 0 : 1e6) +
      2 * (reference.order?.indexOf(check.owner) ?? 0) +
      (this.attempts.subjectOf(check).endsWith('.constructor') ? 0 : 1);
    return this.checks
      .filter(({ isWholeGame }) => !isWholeGame)
      .map((check) => ({ check, rank: rank(check) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ check }) => check);
  }

  /** Our members may not fit the student's own fields, so the best of three runs counts. */
  async #isEarned(check: Check): Promise<boolean> {
    if (this.#isPlainlyIdle(check)) return false;
    const faulty = this.#faulty;
    const first = await this.attempts.run(check, faulty);
    if (first && this.#isOwnFault(check, first)) return false;
    const classes = faulty.map(ownerOf).filter((name) => name !== check.owner);
    const whole = [
      ...faulty,
      ...this.#members.filter((member) => classes.includes(ownerOf(member))),
    ];
    for (const standIns of [faulty, [], whole]) {
      if (await this.attempts.run(check, standIns)) continue;
      if (this.attempts.allowedFor(check, standIns).length > 0) this.#helped.add(check.name);
      return true;
    }
    return false;
  }

  /** No other stand-in could help: the subject is not written, or hangs for seconds. */
  #isOwnFault(check: Check, { failure, ran }: Diagnosis): boolean {
    return (
      failure.subject === this.attempts.subjectOf(check) && (failure.kind === 'unwritten' || !ran)
    );
  }

  /** How the check fails when all else is the solution's. Nothing if it then passes. */
  async #failureAlone(check: Check): Promise<Failure | undefined> {
    if (this.#isPlainlyIdle(check)) return this.#idleFailure(this.attempts.subjectOf(check));
    const asItIs = (await this.attempts.run(check, this.#faulty))!;
    if (this.#isOwnFault(check, asItIs)) return asItIs.failure;
    const alone = await this.attempts.run(check, this.#members);
    return alone?.isMisfit ? asItIs.failure : alone?.failure;
  }

  /**
   * The subject is sound, and the members known to be faulty are not to blame. So another member
   * has a bug that no check of its own has caught, and this check is charged for it.
   */
  async #findCulprit(check: Check): Promise<void> {
    const faulty = this.#faulty;
    const { failure, ran } = (await this.attempts.run(check, faulty))!;
    const likelihood = (member: string): number =>
      2 * Number(member === failure.subject) + Number(ran?.includes(member) ?? 0);
    const suspects = this.attempts
      .allowedFor(check, this.#members)
      .filter((member) => !faulty.includes(member))
      .sort((a, b) => likelihood(b) - likelihood(a));
    for (const member of suspects) {
      if (await this.attempts.run(check, [...faulty, member])) continue;
      return void this.#charged.set(check, { member, failure: this.#chargedTo(member, failure) });
    }
    this.#charged.set(check, { member: this.attempts.subjectOf(check), failure });
  }

  #chargedTo(member: string, failure: Failure): Failure {
    if (failure.subject === member || failure.kind !== 'behavior') return failure;
    const { linker } = this.attempts;
    const what = `${failure.what}\nThis passes with our ${member} in place of yours.`;
    return asWritten(linker, {
      ...failure,
      subject: member,
      what,
      hint: undefined,
      place: placeOfMember(linker, member),
    });
  }

  /** A method that does nothing passes a check that nothing changes, and has not earned that. */
  #isPlainlyIdle(check: Check): boolean {
    const { linker } = this.attempts;
    const member = this.attempts.subjectOf(check);
    return doesNothing(linker, member) && !mayRightlyLookIdle(linker, member);
  }

  /** The same for a member that only looked idle, once it has failed a check. */
  #chargeIdleMembers(): void {
    const faulty = this.#faulty;
    for (const check of this.checks) {
      const member = this.attempts.subjectOf(check);
      if (faulty.includes(member) && doesNothing(this.attempts.linker, member))
        this.#charged.set(check, { member, failure: this.#idleFailure(member) });
    }
  }

  #idleFailure(subject: string): Failure {
    return asWritten(this.attempts.linker, { kind: 'behavior', subject, what: '' });
  }

  /** A whole game that goes wrong is most likely showing a fault that a check has found already. */
  #wholeGameFailure({ failure, ran }: Diagnosis, faulty: string[]): Failure {
    const found = [...this.#charged.values()].filter(({ member }) =>
      faulty.some((each) => isPartOf(each, member)),
    );
    if (
      failure.kind !== 'behavior' ||
      found.some((each) => each.failure.subject === failure.subject)
    )
      return failure;
    const likeliest = found.find(({ member }) => ran?.includes(member)) ?? found[0];
    return likeliest ? { ...failure, subject: likeliest.failure.subject } : failure;
  }

  /** The failure as the student may see it: the same, however the hidden checks went. */
  async #shown(check: Check, failure: Failure): Promise<Failure | undefined> {
    const { reference, settings } = this.lab;
    const own = visibilityOfCheck(reference.model, settings, check);
    const isSecret = (visibility: string): boolean =>
      visibility !== 'visible' && visibility !== own;
    const secret = this.checks.filter(
      (each) => !each.isWholeGame && isSecret(visibilityOfCheck(reference.model, settings, each)),
    );
    const hidden = this.#members.filter(
      (member) =>
        isSecret(visibilityOf(settings, member, ownerOf(member), 'behavior')) ||
        secret.some((each) => isPartOf(member, subjectOf(reference.model, each))),
    );
    if (
      hidden.length === 0 ||
      (failure.kind === 'unwritten' &&
        !check.isWholeGame &&
        failure.subject === this.attempts.subjectOf(check))
    )
      return failure;

    const faulty = this.#faulty.filter((member) => !hidden.includes(member));
    if (check.isWholeGame) {
      const diagnosis = await this.attempts.run(check, hidden);
      return diagnosis && this.#wholeGameFailure(diagnosis, faulty);
    }
    const { member } = this.#charged.get(check)!;
    const alone = await this.attempts.run(check, this.#members);
    if (alone && !alone.isMisfit) return alone.failure;
    const rerun = await this.attempts.run(check, [
      ...hidden,
      ...faulty.filter((each) => each !== member),
    ]);
    return (
      rerun && (hidden.includes(member) ? rerun.failure : this.#chargedTo(member, rerun.failure))
    );
  }
}
