import { type CompiledModule, placeOf } from '../analysis/compiled.js';
import type { ClassModel } from '../model/model.js';
import type { Sandbox } from '../sandbox/sandbox.js';
import type { Realm } from '../sandbox/realm.js';
import { type Call, Stopped, SubmissionFailure, Thrown } from '../sandbox/failures.js';
import type { Program } from './loaded.js';
import type { Check, Failure } from './check.js';
import { callText, explainAssertion, explainError, explainUnusable, limitOf } from './explain.js';
import { declarationOf, frameToBlame } from './locate.js';
import { misdeclaration } from './misdeclaration.js';
import { registry } from './registry.js';

export interface Setting {
  check: Check;
  /** The solution's version of the check's class. */
  expected: ClassModel;
  modules: CompiledModule[];
  program: Program;
  engine: Sandbox;
  calls: Call[];
  whyMissing(className: string): string;
}

/** One run of one check, in a realm of its own. */
export class Trial {
  constructor(private readonly setting: Setting) {}

  get sandbox(): Sandbox {
    return this.setting.engine;
  }
  get realm(): Realm {
    return this.setting.program.realm;
  }
  exportOf(_module: string, name: string): unknown {
    const found = this.setting.program.classes.get(name);
    if (typeof found !== 'function') throw new SubmissionFailure(this.setting.whyMissing(name));
    return found;
  }

  failureFrom(thrown: unknown): Failure {
    const { check, engine, program, calls } = this.setting;
    // Describing a value runs its getters, which must not count as part of the check.
    const made = [...calls];
    const log = [...program.log];
    const error = engine.broken ?? thrown;
    let failure: Failure;
    try {
      failure = engine.timed(() => this.#explain(error, made));
    } catch (fault) {
      if (!engine.broken) throw fault;
      failure = this.#explain(engine.broken, made);
    }
    const used = made
      .filter(({ className }) => className === check.owner)
      .map(({ member }) => member);
    const limit = registry.graderLimit && { seen: registry.graderLimit, needsPerson: true };
    return { ...failure, ...limit, used: failure.used ?? [...new Set(used)], log };
  }

  #explain(error: unknown, calls: Call[]): Failure {
    const last = calls.at(-1);
    if (error instanceof Thrown || error instanceof Stopped) return this.#explainError(error, last);
    const place = this.#place(this.setting.check.member);
    if (error instanceof SubmissionFailure) return { seen: error.message, place };
    const misdeclared = this.#misdeclared(calls);
    if (misdeclared) return misdeclared;
    const isAssertion = error instanceof Error && error.name === 'AssertionError';
    return { seen: isAssertion ? explainAssertion(error, last) : explainUnusable(last), place };
  }

  #explainError(error: Thrown | Stopped, last: Call | undefined): Failure {
    const { modules, check } = this.setting;
    const frame = frameToBlame(error.stack, limitOf(error), modules);
    const place = frame?.place ?? this.#place(last?.member, last?.className);
    const unwritten = /^TODO: ([\w.#]+)$/.exec(error.message)?.[1];
    if (unwritten) return { seen: `${unwritten} is not written yet.`, place, isUnwritten: true };

    const called = `${last?.className}.${last?.member}`;
    const culprit = frame?.inside ?? called;
    const [className, member] = culprit.split('.');
    const isElsewhere =
      last && className === check.owner && member !== check.member && !check.isWholeGame;
    const { seen, hint } = explainError(last ? callText(last) : 'Your code', error);
    return {
      seen: culprit === called ? seen : `${seen}\nThat happened in ${culprit}.`,
      place,
      hint: hint ?? (isElsewhere ? `This check cannot run until ${culprit} works.` : undefined),
      used: isElsewhere ? [member] : undefined,
    };
  }

  /** A member that the check used, and that the student's class lacks or has in another form. */
  #misdeclared(calls: Call[]): Failure | undefined {
    const { modules, expected, check } = this.setting;
    const own = declarationOf(modules, check.owner)?.model;
    if (!own || own.parent) return undefined;
    for (const call of calls.filter(({ className }) => className === own.name)) {
      const found = misdeclaration(call, own, expected);
      if (found) return { seen: found.seen, hint: found.hint, place: this.#place(found.name) };
    }
    return undefined;
  }

  /** Where the member last returned; failing that, where it or its class is declared. */
  #place(memberName?: string, className = this.setting.check.owner): string | undefined {
    const { modules, program, check } = this.setting;
    const found =
      declarationOf(modules, className, memberName) ?? declarationOf(modules, check.owner);
    if (!found) return undefined;
    const { module, model, member } = found;
    const returned = member && program.lastReturn(module.name, member.span);
    return placeOf(module.path, returned ?? (member ?? model).span.line);
  }
}
