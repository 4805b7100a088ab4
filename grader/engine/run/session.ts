// Prepares the trials of one submission, within its time budget.
import { type CompiledModule, type Reference, syntaxErrorText } from '../analysis/compiled.js';
import { classesOf } from '../model/model.js';
import type { Program } from './loaded.js';
import type { Host } from '../host.js';
import type { Settings } from '../settings.js';
import type { Check, Failure, RunOptions, Setup } from './check.js';
import { Loader, type Skipped } from './loader.js';
import { Trial } from './trial.js';

/** Of processor time, so that it buys as much on a busy machine. */
const BUDGET_MS = 25_000;
const CHECK_LIMIT_MS = 4000;
/** A class that has hit the backstop once will hit it again, and the others need their turn. */
const REPEAT_LIMIT_MS = 1000;
const MAX_TRIES = 50;

export class Session {
  readonly #loader: Loader;
  readonly #budgetMs: number;
  readonly #started: number;
  /** The class whose check began last, or '' for a whole game. */
  #group = '';
  readonly #slowGroups = new Set<string>();

  constructor(
    private readonly host: Host,
    setup: Setup,
    settings: Settings,
    private readonly reference: Reference,
    private readonly modules: CompiledModule[],
    { direct = false, budgetMs = BUDGET_MS }: RunOptions,
  ) {
    this.#loader = new Loader(host, setup, settings, reference, modules, direct);
    this.#started = host.cpuMilliseconds();
    this.#budgetMs = budgetMs;
  }

  /** What fails with only the student's own classes, which is what their page would meet. */
  get loadFailures(): string[] {
    return this.#loader.skippedWith([]).map(({ reason }) => reason);
  }

  async begin(check: Check, standIns: string[]): Promise<Trial | Failure> {
    const loader = this.#loader;
    while (this.host.cpuMilliseconds() - this.#started < this.#budgetMs) {
      const skipped = loader.skippedWith(standIns);
      if (skipped.length > MAX_TRIES) return { seen: skipped[0].reason, isUnwritten: true };
      // Lets go of what waits on the event loop, such as the last check's page.
      await this.host.nextTurn();
      const program = await loader.tryToLoad(standIns, this.#timeLimitFor(check));
      if (program) return this.#trialOf(check, program, skipped);
    }
    return {
      seen: `Not run: earlier checks used up the ${this.#budgetMs / 1000} seconds that a submission gets. Mend the slow code that they name.`,
      isUnwritten: true,
      needsPerson: true,
    };
  }

  #timeLimitFor(check: Check): number {
    if (this.#loader.sandbox?.broken?.limit === 'time') this.#slowGroups.add(this.#group);
    this.#group = check.isWholeGame ? '' : check.owner;
    return this.#slowGroups.has(this.#group) ? REPEAT_LIMIT_MS : CHECK_LIMIT_MS;
  }

  #trialOf(check: Check, program: Program, skipped: Skipped[]): Trial | Failure {
    const classes = classesOf(this.reference.model);
    const whyMissing = (name: string): string => this.#whyMissing(name, skipped);
    const needed = check.isWholeGame ? classes.map(({ name }) => name) : [check.owner];
    const missing = needed.find((name) => typeof program.classes.get(name) !== 'function');
    const seen = missing ? whyMissing(missing) : check.isWholeGame && this.#whyUnplayable(skipped);
    if (seen) {
      const needsPerson = skipped.some((each) => each.needsPerson && each.reason === seen);
      return { seen, isUnwritten: true, needsPerson };
    }
    const { sandbox } = this.#loader;
    const expected = classes.find(({ name }) => name === check.owner)!;
    const { modules } = this;
    return new Trial({
      check,
      expected,
      modules,
      program,
      engine: sandbox,
      calls: sandbox.calls,
      whyMissing,
    });
  }

  #whyUnplayable(skipped: Skipped[]): string | undefined {
    const broken = this.modules.find(({ syntaxErrors }) => syntaxErrors.length > 0);
    return broken ? syntaxErrorText(broken.path, broken.syntaxErrors[0]) : skipped[0]?.reason;
  }

  #whyMissing(className: string, skipped: Skipped[]): string {
    const index = this.reference.model.findIndex(({ classes }) =>
      classes.some(({ name }) => name === className),
    );
    const { name, path, unusable, syntaxErrors } = this.modules[index];
    const syntaxError =
      syntaxErrors.find((error) => error.className === className) ??
      syntaxErrors.find((error) => !error.className);
    const failed = skipped.find(
      ({ module, line, declares }) => module === name && (line === 0 || declares === className),
    );
    return (
      unusable ??
      failed?.reason ??
      (syntaxError
        ? syntaxErrorText(path, syntaxError)
        : `${path} has no class named ${className}.`)
    );
  }
}
