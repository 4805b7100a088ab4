// What went wrong as a submission loaded, and whether the student's own page would meet it too.
import type { CompiledModule } from '../analysis/compiled.js';
import { targetOf } from '../analysis/placement.js';
import type { Host } from '../host.js';
import { lackingIn, limitMessage } from '../sandbox/lacking.js';
import { asWritten, missing } from './as-written.js';
import { failureOfError } from './diagnose.js';
import { frameToBlame } from './frames.js';
import type { Failure } from './failure.js';
import type { FailedStep, LoadedProgram } from '../link/program.js';

interface LoadFailure {
  module: CompiledModule;
  failed: FailedStep;
  line: number;
  declares: string[];
  /** The members whose values it was to set. */
  setsUp: string[];
  failure: Failure;
  /** It fails only because the grader has no page, or not the student's page. */
  isExcused: boolean;
}

export class TopLevel {
  readonly failures: LoadFailure[] = [];

  constructor(
    host: Host,
    private readonly program: LoadedProgram,
  ) {
    const { linker } = program;
    for (const failed of program.failedSteps) {
      const { module, step, error, frames } = failed;
      const { declared, steps } = module.script;
      const { line = 1, declares = declared, uses = [], setsUp = [] } = steps[step ?? -1] ?? {};
      const frame = frameToBlame(frames, error) ?? { module, line };
      const lacking = lackingIn(host, error, linker.reference.model);
      const actor = `While ${module.path} was loading, this code`;
      const blamed = setsUp[0] ?? declares.find((name) => linker.placementOf(name)) ?? module.name;
      const explained = asWritten(linker, failureOfError(linker, error, { frame, blamed, actor }));
      const failure: Failure = lacking
        ? {
            ...explained,
            kind: 'limit',
            what: limitMessage(lacking),
            hint: undefined,
            flag: limitMessage(lacking),
          }
        : explained;

      const earlier = this.failures.find(
        (other) => other.module === module && other.declares.some((name) => uses.includes(name)),
      );
      const missesElement = /\bof null$/.test(error.message) && /\bdocument\./.test(module.text);
      const isExcused = earlier?.isExcused ?? (lacking !== undefined || missesElement);
      this.failures.push({
        module,
        failed,
        line,
        declares,
        setsUp,
        isExcused,
        failure: earlier?.failure ?? failure,
      });
    }
  }

  /** Why the student's page would not start, if it would not. */
  whyUnplayable(): Failure | undefined {
    const { linker } = this.program;
    for (const { name: module, slips } of linker.modules) {
      const slip = slips.find(({ isHarmless }) => !isHarmless);
      if (!slip) continue;
      const { subject, message: what, hint, line } = slip;
      return { kind: 'syntax', subject, what, hint, place: { module, line } };
    }
    const absent = linker.placements.find(({ name }) => !this.#has(name));
    const failed = this.failures.find(({ isExcused }) => !isExcused);
    return (
      failed?.failure ?? (absent && (this.failureOf(absent.name) ?? missing(linker, absent.name)))
    );
  }

  /** The failed step that was to give this class, function or static field its value. */
  failureOf(subject: string): Failure | undefined {
    const { home, found } = this.program.linker.placementOf(subject) ?? {};
    return this.failures.find(
      ({ module, declares, setsUp }) =>
        setsUp.includes(subject) ||
        (module.name === (found?.module ?? home) && declares.includes(subject)),
    )?.failure;
  }

  /** The failed step or import that this line of code depends on. */
  behind(module: CompiledModule, sourceLine: string): Failure | undefined {
    const { modules } = this.program.linker;
    const words = sourceLine.split(/[^\w$.]+|\.[\w$]*/);
    const link = module.script.imports.find(
      ({ name, specifier }) =>
        words.includes(name) &&
        !targetOf(specifier!, modules) &&
        !this.program.linker.placementOf(name),
    );
    const slip =
      link &&
      module.slips.find(({ line, subject }) => line === link.line && subject === module.name);
    if (slip) {
      const place = { module: module.name, line: slip.line };
      return { kind: 'syntax', subject: slip.subject, what: slip.message, hint: slip.hint, place };
    }
    return this.failures.find(
      (each) => each.module === module && each.declares.some((name) => words.includes(name)),
    )?.failure;
  }

  #has(name: string): boolean {
    const { home } = this.program.linker.placementOf(name)!;
    try {
      return this.program.exportOf(home, name) !== undefined;
    } catch {
      return false;
    }
  }
}
