// All the parsing of a submission. A few hundred bytes can stall a parser or exhaust its memory,
// and TypeScript keeps stale state afterward, so a host drops an Analyzer that hits a limit.
import { LimitError } from '../errors.js';
import type { Host } from '../host.js';
import type { ModuleModel } from '../model/model.js';
import type { SourceFile } from '../submission.js';
import { compile } from './compile.js';
import type { CompiledModule, RuleMessages, TypeErrors } from './compiled.js';
import type { Expectations } from './rules/config.js';
import { TypeChecker } from './type-check.js';

const STEP_LIMIT_MS = 8000;

export class Analyzer {
  readonly #types: TypeChecker;

  constructor(private readonly host: Host) {
    this.#types = new TypeChecker(host);
  }

  compile(...args: Parameters<typeof compile>): CompiledModule {
    return this.#limited(() => compile(...args));
  }

  async lint(expectations: Expectations, fileName: string, text: string): Promise<RuleMessages> {
    // Loaded late, so that the checks can start without waiting for ESLint.
    const { lint } = await import('./lint.js');
    return this.#limited(() => lint(expectations, fileName, text));
  }

  typeCheck(model: ModuleModel[], files: SourceFile[], module: string): TypeErrors {
    const check = (withDom: boolean): TypeErrors => {
      this.#types.warmUp(withDom);
      return this.#limited(() => this.#types.check(model, files, module, withDom));
    };
    // The DOM's types are most of the work, and code that passes without them has no use for them.
    const needsDom = files.some(({ text }) => /\b(console|document)\./.test(text));
    const quick = needsDom ? undefined : check(false);
    return quick?.asSubmitted.length === 0 ? quick : check(true);
  }

  #limited<Result>(step: () => Result): Result {
    try {
      return this.host.withDeadline(STEP_LIMIT_MS, step);
    } catch (error) {
      throw error instanceof RangeError ? new LimitError('stack') : error;
    }
  }
}
