import { type CompiledModule, placeOf } from '../analysis/compiled.js';
import type { ClassModel } from '../lab/model.js';
import { extras, nearMiss } from '../rules/expected.js';
import { type Engine, STEP_LIMIT } from '../sandbox/engine.js';
import { type Call, Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import type { Program } from '../sandbox/program.js';
import type { Check, Failure } from './check.js';
import { callText, explainAssertion, explainError, explainUnusable, limitOf } from './explain.js';
import { declarationOf, framesIn } from './locate.js';

/** `insideSandbox` makes thousands of calls in one. */
const LOOP_STEP_LIMIT = 5 * STEP_LIMIT;

export interface Setting {
  check: Check;
  /** The solution's version of the check's class. */
  expected: ClassModel;
  modules: CompiledModule[];
  program: Program;
  engine: Engine;
  calls: Call[];
  whyMissing(className: string): string;
}

/** One run of one check, in a realm of its own. */
export class Trial {
  graderLimit: string | undefined;
  #failure: Failure | undefined;

  constructor(private readonly setting: Setting) {}

  classNamed(name: string): unknown {
    const found = this.setting.program.classes.get(name);
    if (typeof found !== 'function') throw new SubmissionFailure(this.setting.whyMissing(name));
    return found;
  }

  runInside<Result>(work: (...args: never) => Result, args: unknown[]): Result {
    const { engine, program, calls, check } = this.setting;
    calls.push({ className: check.owner, member: check.member ?? 'constructor', args: [] });
    engine.stepLimit = LOOP_STEP_LIMIT;
    try {
      return program.realm.evaluate(work)(...(args as never));
    } finally {
      engine.stepLimit = STEP_LIMIT;
    }
  }

  async run(body: () => unknown): Promise<void> {
    try {
      await this.setting.engine.timed(body);
    } catch (error) {
      this.#failure = this.#failureFrom(error);
    }
  }

  finish(hooksPassed: boolean): Failure | undefined {
    const { engine, calls } = this.setting;
    if (!hooksPassed || engine.broken) this.#failure ??= this.#failureFrom(calls.at(-1)?.error);
    return this.#failure;
  }

  #failureFrom(thrown: unknown): Failure {
    const { check, engine, program, calls } = this.setting;
    // Describing a value runs its getters, which must not count as part of the check.
    const made = [...calls];
    const log = [...program.log];
    const error = engine.broken ?? thrown;
    let failure: Failure;
    try {
      failure = engine.timed(() => this.#explain(error, made));
    } catch {
      failure = this.#explain(engine.broken, made);
    }
    const used = made
      .filter(({ className }) => className === check.owner)
      .map(({ member }) => member);
    const limit = this.graderLimit && { seen: this.graderLimit, needsPerson: true };
    return { ...failure, ...limit, used: failure.used ?? [...new Set(used)], log };
  }

  #explain(error: unknown, calls: Call[]): Failure {
    const last = calls.at(-1);
    if (error instanceof Thrown || error instanceof Stopped) return this.#explainError(error, last);
    const place = this.#place(this.setting.check.member);
    if (error instanceof SubmissionFailure) return { seen: error.message, place };
    const absent = this.#absentMember(calls);
    if (absent) return absent;
    const isAssertion = error instanceof Error && error.name === 'AssertionError';
    return { seen: isAssertion ? explainAssertion(error, last) : explainUnusable(last), place };
  }

  #explainError(error: Thrown | Stopped, last: Call | undefined): Failure {
    const limit = limitOf(error);
    // Where memory or time ran out depends on the machine, so only the call is named.
    const frames = limit === 'memory' ? [] : framesIn(error.stack, this.setting.modules);
    const unwritten = /^TODO: ([\w.#]+)$/.exec(error.message)?.[1];
    if (unwritten) {
      return {
        seen: `${unwritten} is not written yet.`,
        place: frames[0]?.place,
        isUnwritten: true,
      };
    }

    let seen = explainError(last ? callText(last) : 'Your code', error);
    const inner = frames.find(({ inside }) => inside)?.inside;
    if (inner && inner !== `${last?.className}.${last?.member}`)
      seen += `\nIt was in ${inner} then.`;
    // An endless loop is usually in the outer method, which keeps calling the inner one.
    const frame = limit === 'steps' ? frames.at(-1) : frames[0];
    const [className, member] = frame?.inside?.split('.') ?? [];
    return {
      seen,
      place: frame?.place ?? this.#place(last?.member, last?.className),
      used:
        className === this.setting.check.owner && member !== last?.member ? [member] : undefined,
    };
  }

  /** A member that the check used and the student's class does not declare. */
  #absentMember(calls: Call[]): Failure | undefined {
    const { modules, expected, check } = this.setting;
    const own = declarationOf(modules, check.owner)?.model;
    if (!own || own.parent) return undefined;
    for (const { className, member, result, args } of calls) {
      if (className !== own.name || own.members.some(({ name }) => name === member)) continue;
      const meant = nearMiss(
        member,
        extras(own.members, expected).filter(({ name }) => !/^[#_]/.test(name)),
      );
      if (meant) {
        const seen = `${className} has ${meant.name}, but no ${member}. Did you mean ${member}?`;
        return { seen, place: this.#place(meant.name), isUnwritten: true };
      }
      const isMethod = expected.members.some(
        ({ name, kind }) => name === member && kind === 'method',
      );
      if (isMethod && result === undefined && !args) {
        return {
          seen: `${className} has no method ${member}.`,
          place: this.#place(),
          isUnwritten: true,
        };
      }
    }
    return undefined;
  }

  /** Where the member last returned; failing that, where it or its class is declared. */
  #place(memberName?: string, className = this.setting.check.owner): string | undefined {
    const { modules, program, engine, check } = this.setting;
    const found =
      declarationOf(modules, className, memberName) ?? declarationOf(modules, check.owner);
    if (!found) return undefined;
    const { module, model, member } = found;
    const returned =
      member && !engine.broken ? program.lastReturn(module.name, member.span) : undefined;
    return placeOf(module.path, returned ?? (member ?? model).span.line);
  }
}
