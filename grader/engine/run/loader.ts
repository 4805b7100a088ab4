// Loads one submission for each check, leaving out the top-level code that fails.
import { type CompiledModule, type Reference, placeOf } from '../analysis/compiled.js';
import type { Host } from '../host.js';
import type { Settings } from '../settings.js';
import type { Setup } from './check.js';
import { Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import { Program, type Statement } from './loaded.js';
import { Sandbox } from '../sandbox/sandbox.js';
import { explainError } from './explain.js';
import { registry } from './registry.js';

const MAX_SKIPPED = 10;

/** A top-level statement that failed. Line 0 stands for its whole module. */
export type Skipped = Statement & { reason: string; needsPerson: boolean };

export class Loader {
  sandbox!: Sandbox;
  /** By the stand-ins with which they fail. */
  readonly #skipped = new Map<string, Skipped[]>();
  /** Top-level trial code can be slow, so it is run once for all the checks that it can be. */
  #latest: { key: string; rewind(): Program } | undefined;

  constructor(
    private readonly host: Host,
    private readonly setup: Setup,
    private readonly settings: Settings,
    private readonly reference: Reference,
    private readonly modules: CompiledModule[],
    private readonly isDirect: boolean,
  ) {}

  skippedWith(standIns: string[]): Skipped[] {
    return this.#skipped.get(standIns.join()) ?? [];
  }

  /** Gives nothing if a statement failed. The next try will leave that one out. */
  async tryToLoad(standIns: string[], timeLimitMs: number): Promise<Program | undefined> {
    if (!this.sandbox || this.sandbox.broken) await this.#replaceEngine();
    this.sandbox.timeLimitMs = timeLimitMs;
    registry.graderLimit = undefined;
    const key = standIns.join();
    if (this.#latest?.key === key) return this.#latest.rewind();

    const skipped = this.skippedWith(standIns);
    const program = new Program(this.isDirect ? this.host.directRealm!() : this.sandbox);
    try {
      this.sandbox.timed(() => {
        this.sandbox.reset();
        this.setup.prepare(program.realm);
        this.sandbox.withMoreSteps(() =>
          program.load(this.reference, this.modules, standIns, skipped),
        );
      });
    } catch (error) {
      this.#skipped.set(key, [...skipped, this.#blame(program, error, skipped)]);
      return undefined;
    }
    this.sandbox.calls.length = 0;

    // What an installer keeps on our side, such as a page, cannot be rewound.
    if (!this.isDirect && this.setup.canRewind) {
      const restore = this.sandbox.snapshot();
      const { length } = program.log;
      const rewind = (): Program => {
        restore();
        program.log.length = length;
        return program;
      };
      this.#latest = { key, rewind };
    }
    return program;
  }

  async #replaceEngine(): Promise<void> {
    this.#latest = undefined;
    this.sandbox = await Sandbox.start(this.host, this.reference.model, this.settings.limits);
  }

  /** The statement that failed, or its whole module if leaving statements out has not helped. */
  #blame({ statement }: Program, error: unknown, skipped: Skipped[]): Skipped {
    const isKnown = error instanceof Thrown || error instanceof Stopped;
    const isStudents = isKnown || error instanceof SubmissionFailure || this.isDirect;
    if (!statement || !isStudents) throw error;

    const { path } = this.modules.find(({ name }) => name === statement.module)!;
    const what = `While ${path} was loading, the code at ${placeOf(path, statement.line)}`;
    const { seen, hint } = isKnown ? explainError(what, error) : { seen: `${what} failed.` };
    const earlier = skipped.filter(({ module }) => module === statement.module);
    const isHopeless =
      earlier.length >= MAX_SKIPPED || earlier.some(({ line }) => line === statement.line);
    return {
      ...statement,
      line: isHopeless ? 0 : statement.line,
      reason: hint ? `${seen} ${hint}` : seen,
      needsPerson: registry.graderLimit !== undefined,
    };
  }
}
