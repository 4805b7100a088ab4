// Tries small edits to the student's code, one at a time. An edit that makes a faulty member's
// checks pass is a cure, and shows the line. The budget is counted and not timed, so that the same
// files get the same feedback on any machine.
import type { Finding } from '../finding.js';
import type { Edit, StandIns } from '../link/linker.js';
import { isPartOf, ownerOf } from '../link/members.js';
import type { Check } from '../vitest/check.js';
import type { Charges, Cure } from './charges.js';
import { type Guess, type Region, guessesFor } from './edits/guesses.js';
import { probesFor, reachedLines } from './edits/probes.js';
import { RANK } from './edits/spot.js';
import type { Regions } from './regions.js';
import type { Failed, Outcome } from './runs.js';
import { PLAIN_ERRORS } from './thrown.js';

/** In steps. A step takes about as long on any code, so these come to 4 s and 8 s on a laptop. */
const BUDGET = { fault: 32_000_000, submission: 64_000_000 };
/** Loading the edited code counts few steps of its own, and takes as long as this many. */
const STEPS_IN_A_LOAD = 70_000;
/** An edit may take three times the steps of the student's own code, and this many more. */
const SPARE_STEPS = 200_000;
/** Most edits leave an endless loop endless, and the loop's line is marked even with no cure. */
const STEPS_IF_ENDLESS = 40_000;
/** How many edits that cure only a part are tried again, each with a second edit. */
const MAX_FIRST_HALVES = 2;

/** A check, and how it goes before the edits that are on trial. */
type Baseline = [Check, Outcome];

interface Success {
  guesses: Guess[];
  /** The lab's member that holds the edit, or that uses the helper which does. */
  member: string;
  /** How many failing checks it fixes. */
  fixes: number;
}

/** What one search works on. */
interface Task {
  fault: string;
  suspects: string[];
  repairs: StandIns;
}

export class Search {
  #stepsLeft = BUDGET.submission;

  constructor(
    private readonly charges: Charges,
    private readonly regions: Regions,
  ) {}

  /** Edits only the `suspects` and their helpers. */
  async find(
    fault: string,
    suspects: string[],
  ): Promise<{ member: string; cure: Cure } | undefined> {
    const { charges } = this;
    const task = { fault, suspects, repairs: await charges.repairs([fault]) };
    const { successes, halves } = await this.#tryEdits(task, []);
    for (const half of successes.length === 0 ? halves.slice(0, MAX_FIRST_HALVES) : []) {
      if (successes.length === 0) successes.push(...(await this.#tryEdits(task, [half])).successes);
    }
    const highest = Math.max(...successes.map((each) => this.#merit(each)));
    const best = successes.filter((each) => this.#merit(each) === highest);
    if (best.length === 0) return undefined;

    const [member, ...rivals] = new Set(best.map((each) => each.member));
    if (rivals.length > 0) charges.rivals.set(member, rivals);
    const findingOf = ({ slip, details, place, region }: Guess): Finding => ({
      ...{ slip, kind: 'behavior', subject: member, place },
      details: { ...details, helper: region.name === member ? undefined : region.name },
    });
    const [first, second] = best[0].guesses;
    // If several lines would do for the second mistake, nothing is said of where it is.
    const next: Finding =
      best.length === 1 && second
        ? findingOf(second)
        : { slip: 'another-mistake', kind: 'behavior', subject: member };
    const findings = second
      ? [{ ...findingOf(first), next }]
      : best.map(({ guesses }) => findingOf(guesses[0]));
    return {
      member,
      cure: { edits: best[0].guesses, findings, isWeak: first.rank !== RANK.changes },
    };
  }

  /** Best is the edit that explains the most, then the plainest, then one in a member that fails. */
  #merit({ fixes, guesses, member }: Success): number {
    return 100 * fixes - 10 * guesses[0].rank + Number(this.charges.faults.includes(member));
  }

  /** Tries each guess on top of `earlier`. `halves` fix something, but not all. */
  async #tryEdits(
    task: Task,
    earlier: Guess[],
  ): Promise<{ successes: Success[]; halves: Guess[] }> {
    const successes: Success[] = [];
    const halves: Guess[] = [];
    const trials = await this.#trialsFor(task, earlier);
    const failing = trials.filter(([, outcome]) => !outcome.passed);
    if (failing.length === 0) return { successes, halves };
    const [check, failure] = failing[0] as [Check, Failed];
    const guesses = await this.#guessesFor(task, earlier, check, failure);

    const end = Math.max(0, this.#stepsLeft - BUDGET.fault);
    while (guesses.length > 0 && this.#stepsLeft > end) {
      const guess = guesses.shift()!;
      const edits = [...earlier, guess];
      const atBest = {
        guesses: edits,
        member: this.#memberOf(task, edits[0]),
        fixes: this.#failingIn(task),
      };
      const isNeedless = (found: Success): boolean =>
        isSameLine(found.guesses.at(-1)!, guess) || this.#merit(found) > this.#merit(atBest);
      const doubted = successes.find((found) => isDeletionAt(found, guess));
      if (!doubted && successes.some(isNeedless)) continue;
      const stop = await this.#firstFailure(task, edits, trials, check);
      if (!stop) {
        const confirmed = await this.#confirmed(task, edits);
        if (!doubted) successes.push(...confirmed);
        else if (confirmed[0]?.fixes >= doubted.fixes)
          doubted.guesses = [...earlier, { ...guess, rank: doubted.guesses.at(-1)!.rank }];
        const isUrgent = (each: Guess): number =>
          Number(confirmed.some((found) => isDeletionAt(found, each)));
        guesses.sort((a, b) => isUrgent(b) - isUrgent(a));
      } else if (guess.rank === RANK.changes && isProgress(guess, failure, check, stop, failing)) {
        halves.push(guess);
      }
    }
    return { successes, halves };
  }

  /**
   * The checks that a cure has to pass, in the order that rejects a wrong edit soonest. That is the
   * quickest first, but a failing check comes before a passing one that is not far quicker.
   */
  async #trialsFor(task: Task, earlier: Guess[]): Promise<Baseline[]> {
    const { charges } = this;
    const own = charges.checks.filter((check) => charges.runs.about(check) === task.fault);
    const trials: Baseline[] = [];
    for (const check of new Set([...charges.chargedTo(task.fault), ...own])) {
      const outcome = await this.#run(task, check, earlier);
      if (outcome.passed || (outcome.finding.kind === 'behavior' && !outcome.isStuck))
        trials.push([check, outcome]);
    }
    const cost = ([, outcome]: Baseline): number =>
      outcome.passed ? 4 * outcome.work + SPARE_STEPS : isEndless(outcome) ? 0 : outcome.work;
    return trials.sort((a, b) => cost(a) - cost(b));
  }

  /** The edits to the lines that the failing check ran, likeliest first. */
  async #guessesFor(task: Task, earlier: Guess[], check: Check, failure: Failed): Promise<Guess[]> {
    const { charges, regions } = this;
    const { fault, suspects, repairs } = task;
    const { finding, ran } = failure;
    // Each wrong edit to an endless loop runs long, so only the member with the loop is searched.
    const looping = finding.slip === 'endless-loop' && suspects.includes(finding.subject);
    const names = regions.withHelpers(looping ? [finding.subject] : suspects);
    const cured = repairs.edits!.map((edit) => charges.runs.editedBy(edit));
    // A field's value is worked out without a call, so that it counts if it is used.
    const isUsed = ({ name, member }: Region): boolean =>
      ran.includes(name) ||
      isPartOf(name, fault) ||
      regions.mention(ran, name) ||
      (!!member?.isInstanceField && ran.some((each) => ownerOf(each) === ownerOf(name)));
    const members = regions.all
      .filter((region) => names.includes(region.name) && isUsed(region))
      .filter(({ name }) => !cured.includes(name) && !charges.hidden.includes(name))
      .flatMap((region) => regions.parsed(region) ?? []);

    const isClear = (edit: Edit): boolean => !earlier.some((other) => overlap(edit, other));
    const probes = [...earlier, ...members.flatMap(probesFor).filter(isClear)];
    const probed = await this.#run(
      task,
      check,
      probes,
      isEndless(failure) ? SPARE_STEPS : Infinity,
    );
    if (probed.passed) return [];
    const reached = members.flatMap((member) => reachedLines(member, probed.notes));
    if (earlier.length === 0)
      charges.reached.set(
        fault,
        reached.filter(({ isWhole }) => isWhole),
      );

    const isReached = ({ place }: Guess): boolean =>
      !place ||
      (PLAIN_ERRORS.includes(finding.slip) && finding.place ? [finding.place] : reached).some(
        ({ module, line }) => module === place.module && line === place.line,
      );
    // An edit that adds something can make up for a mistake elsewhere, so it needs more evidence.
    const failingMembers = regions.withHelpers([
      ...charges.faulty,
      ...suspects.filter((each) => charges.isUncleared(each)),
    ]);
    const isAllowed = (guess: Guess): boolean =>
      earlier.length > 0
        ? guess.rank === RANK.changes &&
          !isSameLine(guess, earlier[0]) &&
          regions.withHelpers([this.#memberOf(task, earlier[0])]).includes(guess.region.name)
        : guess.rank === RANK.changes ||
          guess.rank === RANK.completes ||
          failingMembers.includes(guess.region.name);
    const distance = ({ region }: Guess): number =>
      isPartOf(region.name, fault) ? 0 : failingMembers.includes(region.name) ? 1 : 2;
    const classes = charges.runs.linker.modules.flatMap((module) => module.classes);
    return members
      .flatMap((member) => guessesFor(member, classes, finding))
      .filter((guess) => isClear(guess) && isReached(guess) && isAllowed(guess))
      .sort((a, b) => a.rank - b.rank || distance(a) - distance(b));
  }

  /** Until the edits have fixed one check, each run is kept short, as many edits loop forever. */
  async #firstFailure(
    task: Task,
    edits: Edit[],
    trials: Baseline[],
    first: Check,
  ): Promise<[Check, Failed] | undefined> {
    let isPromising = false;
    for (const [check, before] of trials) {
      const maxSteps = isEndless(before) ? STEPS_IF_ENDLESS : SPARE_STEPS + 3 * before.work;
      const outcome = await this.#run(task, check, edits, isPromising ? Infinity : maxSteps);
      if (!outcome.passed && !meetsStub(outcome, check === first)) return [check, outcome];
      isPromising ||= check === first;
    }
    return undefined;
  }

  /** A cure passes the checks of its own member too, and breaks no check that passes without it. */
  async #confirmed(task: Task, guesses: Guess[]): Promise<Success[]> {
    const { charges } = this;
    const member = this.#memberOf(task, guesses[0]);
    let fixes = 0;
    for (const check of this.#checksIn(task)) {
      const outcome = await this.#run(task, check, guesses);
      const isOwn = charges.runs.about(check) === member;
      if (outcome.passed) fixes += Number(charges.byCheck.has(check));
      else if (isOwn ? !meetsStub(outcome, false) : (await this.#run(task, check, [])).passed)
        return [];
    }
    return [{ guesses, member, fixes }];
  }

  #checksIn({ fault, suspects }: Task): Check[] {
    const { checks, byCheck, runs } = this.charges;
    return checks.filter(
      (check) => byCheck.get(check) === fault || suspects.includes(runs.about(check)),
    );
  }

  #failingIn(task: Task): number {
    return this.#checksIn(task).filter((check) => this.charges.byCheck.has(check)).length;
  }

  #memberOf({ fault, suspects }: Task, { region }: Guess): string {
    const failingFirst = [fault, ...this.charges.faulty, ...suspects].filter((each) =>
      suspects.includes(each),
    );
    return failingFirst.find((each) => this.regions.withHelpers([each]).includes(region.name))!;
  }

  async #run({ repairs }: Task, check: Check, edits: Edit[], maxSteps?: number): Promise<Outcome> {
    const bare = edits.map(({ module, piece, from, to, text }) => ({
      module,
      piece,
      from,
      to,
      text,
    }));
    const outcome = await this.charges.run(
      check,
      { ...repairs, edits: [...repairs.edits!, ...bare] },
      maxSteps,
    );
    this.#stepsLeft -= outcome.work + STEPS_IN_A_LOAD;
    // Steps do not count the time inside built-ins, and another such edit would take as long again.
    const isOutOfTime = this.charges.runs.loader.isOutOfTime;
    if (isOutOfTime || (!outcome.passed && outcome.finding.slip === 'took-too-long'))
      this.#stepsLeft = 0;
    return outcome;
  }
}

function isEndless(outcome: Outcome): boolean {
  return !outcome.passed && outcome.finding.slip === 'endless-loop';
}

/** Past the mistake, a check of half-done work may run into a member that is not written yet. */
function meetsStub({ finding }: Failed, mustPass: boolean): boolean {
  return !mustPass && finding.kind === 'unwritten';
}

/** The edit fixes the first check and another still fails, or it takes away the error on its line. */
function isProgress(
  guess: Guess,
  before: Failed,
  first: Check,
  [stop, after]: [Check, Failed],
  failing: Baseline[],
): boolean {
  if (stop !== first) return failing.some(([check]) => check === stop);
  const line = before.finding.place?.line;
  const isError =
    PLAIN_ERRORS.includes(before.finding.slip) || before.finding.slip === 'not-a-function';
  return (
    isError &&
    guess.place?.line === line &&
    guess.details?.name === before.finding.details?.name &&
    after.finding.place?.line !== line
  );
}

/**
 * A cure may work only because it switches code off. So deleting that code is tried next, and if
 * that works too, the cure has shown the line but not the kind of slip.
 */
function isDeletionAt({ guesses }: Success, guess: Guess): boolean {
  return guess.slip === 'surplus-code' && isSameLine(guesses.at(-1)!, guess);
}

function isSameLine({ place: a }: Guess, { place: b }: Guess): boolean {
  return a?.module === b?.module && a?.line === b?.line && a !== undefined;
}

function overlap(a: Edit, b: Edit): boolean {
  return a.module === b.module && a.piece === b.piece && a.from < b.to && b.from < a.to;
}
