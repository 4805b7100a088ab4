// Prepares the trials of one submission, within its time budget.
import { setImmediate } from 'node:timers/promises';
import {
  type CompiledModule,
  type Reference,
  placeOf,
  syntaxErrorText,
} from '../analysis/compiled.js';
import { classesOf } from '../lab/model.js';
import { Engine } from '../sandbox/engine.js';
import { Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import { Program, type Statement } from '../sandbox/program.js';
import { directRealm } from '../sandbox/realm.js';
import { Sandbox } from '../sandbox/sandbox.js';
import { cpuMilliseconds } from '../util/deadline.js';
import type { Check, Failure } from './check.js';
import { explainError } from './explain.js';
import { registry } from './registry.js';
import { Trial } from './trial.js';

export interface RunOptions {
  /** Without the sandbox: for trusted code only. */
  direct?: boolean;
  budgetMs?: number;
}

/** Of processor time, so that it buys as much on a busy machine. */
const BUDGET_MS = 30_000;
const CHECK_LIMIT_MS = 4000;
/** A class that has hit the backstop once will hit it again, and the others need their turn. */
const REPEAT_LIMIT_MS = 1000;
const MAX_SKIPPED = 10;

type Skipped = Statement & { reason: string; needsPerson: boolean };

export class Session {
  /** Top-level statements that fail, by the set of stand-ins with which they do. */
  readonly #skipped = new Map<string, Skipped[]>();
  readonly #budgetMs: number;
  readonly #started = cpuMilliseconds();
  #box: { engine: Engine; sandbox: Sandbox } | undefined;
  #group = '';
  readonly #slowGroups = new Set<string>();

  constructor(
    private readonly reference: Reference,
    private readonly modules: CompiledModule[],
    private readonly options: RunOptions,
  ) {
    this.#budgetMs = options.budgetMs ?? BUDGET_MS;
  }

  /** What fails with only the student's own classes, which is what their page would meet. */
  get loadFailures(): string[] {
    return (this.#skipped.get('') ?? []).map(({ reason }) => reason);
  }

  async begin(check: Check, standIns: string[]): Promise<Trial | Failure> {
    const { reference, modules } = this;
    const classes = classesOf(reference.model);
    const skipped = this.#skipped.get(standIns.join()) ?? [];
    this.#skipped.set(standIns.join(), skipped);
    const whyMissing = (name: string): string => this.#whyMissing(name, skipped);

    while (cpuMilliseconds() - this.#started < this.#budgetMs) {
      // Lets go of what waits on the event loop, such as the last check's page.
      await setImmediate();
      registry.graderLimit = undefined;
      const { engine, sandbox } = await this.#workingSandbox(check);
      const program = new Program(this.options.direct ? directRealm() : sandbox);
      try {
        engine.timed(() => {
          sandbox.reset();
          for (const install of registry.installers.values()) install(program.realm);
          program.load(reference, modules, standIns, skipped);
        });
      } catch (error) {
        const failure = this.#blame(program, error, skipped);
        if (failure) return failure;
        continue;
      }

      const needed = check.isWholeGame ? classes.map(({ name }) => name) : [check.owner];
      const missing = needed.find((name) => typeof program.classes.get(name) !== 'function');
      const seen = missing
        ? whyMissing(missing)
        : check.isWholeGame && this.#whyUnplayable(skipped);
      const needsPerson = skipped.some((each) => each.needsPerson && each.reason === seen);
      if (seen) return { seen, isUnwritten: true, needsPerson };
      const { calls } = sandbox;
      calls.length = 0;
      const expected = classes.find(({ name }) => name === check.owner)!;
      return new Trial({ check, expected, modules, program, engine, calls, whyMissing });
    }
    return {
      seen: `Not run: earlier checks used up the ${this.#budgetMs / 1000} seconds that a submission gets. Mend the slow code that they name.`,
      isUnwritten: true,
      needsPerson: true,
    };
  }

  async #workingSandbox(check: Check): Promise<{ engine: Engine; sandbox: Sandbox }> {
    if (this.#box?.engine.broken?.limit === 'time') this.#slowGroups.add(this.#group);
    this.#group = check.isWholeGame ? '' : check.owner;
    if (!this.#box || this.#box.engine.broken) {
      const engine = await Engine.start();
      const members = classesOf(this.reference.model).flatMap((each) => each.members);
      this.#box = {
        engine,
        sandbox: new Sandbox(engine, new Set(members.map(({ name }) => name))),
      };
    }
    this.#box.engine.timeLimitMs = this.#slowGroups.has(this.#group)
      ? REPEAT_LIMIT_MS
      : CHECK_LIMIT_MS;
    return this.#box;
  }

  /** Leaves out the statement that failed, or its whole module if that has not helped. */
  #blame({ statement, realm }: Program, error: unknown, skipped: Skipped[]): Failure | undefined {
    const isKnown = error instanceof Thrown || error instanceof Stopped;
    if (!statement || !(isKnown || error instanceof SubmissionFailure || !realm.isSandbox))
      throw error;
    const { module } = statement;
    const { path } = this.modules.find(({ name }) => name === module)!;
    const what = `While ${path} was loading, the code at ${placeOf(path, statement.line)}`;
    const { seen, hint } = isKnown ? explainError(what, error) : { seen: `${what} failed.` };
    const reason = hint ? `${seen} ${hint}` : seen;

    const needsPerson = registry.graderLimit !== undefined;
    const earlier = skipped.filter((each) => each.module === module).map(({ line }) => line);
    if (earlier.includes(0)) return { seen: reason, isUnwritten: true };
    const isHopeless = earlier.length >= MAX_SKIPPED || earlier.includes(statement.line);
    skipped.push({ ...statement, line: isHopeless ? 0 : statement.line, reason, needsPerson });
    return undefined;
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
