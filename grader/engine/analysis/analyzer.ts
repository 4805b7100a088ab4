// All the parsing of a submission. A few hundred bytes can stall a parser or exhaust its memory,
// and TypeScript keeps stale state afterward, so a host drops an Analyzer that hits a limit.
import type ts from 'typescript';
import { LimitError } from '../errors.js';
import type { Finding } from '../finding.js';
import type { Host } from '../host.js';
import type { ModuleModel } from '../model/model.js';
import type { SourceFile } from '../submission.js';
import { compile } from './compile.js';
import type { CompiledModule, TypeErrors } from './compiled.js';
import { lintWitnesses } from './lint-witnesses.js';
import { ruleFindings } from './rules/all-rules.js';
import type { Expectations } from './rules/expectations.js';
import { TypeChecker } from './type-check.js';

const STEP_LIMIT_MS = 8000;

export class Analyzer {
  readonly #types: TypeChecker;
  /** By module: the file that was compiled last, so that the rules need not parse it again. */
  readonly #trees = new Map<string, ts.SourceFile>();

  constructor(private readonly host: Host) {
    this.#types = new TypeChecker(host);
  }

  compile(model: ModuleModel[], file: SourceFile): CompiledModule {
    const { compiled, source } = this.#limited(() => compile(model, file));
    this.#trees.set(file.module, source);
    return compiled;
  }

  lint(expectations: Expectations, file: SourceFile, others: ModuleModel[]): Finding[] {
    const tree = this.#trees.get(file.module);
    const code = tree?.text === file.text ? tree : file.text;
    const fileName = `${file.module}.${file.language}`;
    return this.#limited(() => ruleFindings(expectations, fileName, code, others));
  }

  typeCheck(model: ModuleModel[], files: SourceFile[], module: string): TypeErrors {
    const check = (withDom: boolean): TypeErrors => {
      this.#types.warmUp(withDom);
      return this.#limited(() => this.#types.check(model, files, module, withDom));
    };
    // The DOM's types are most of the work, and code that passes without them has no use for them.
    const quick = needsDom(files) ? undefined : check(false);
    return quick?.asSubmitted.length === 0 ? quick : check(true);
  }

  /** What the type checker and ESLint say of one file that could explain a failed check. */
  witnesses(model: ModuleModel[], files: SourceFile[], file: SourceFile): Finding[] {
    this.#types.warmUp(needsDom(files));
    const tree = this.#trees.get(file.module);
    return this.#limited(() => [
      ...this.#types.witnesses(model, files, file, needsDom(files)),
      ...(tree?.text === file.text ? lintWitnesses(file.module, tree) : []),
    ]);
  }

  #limited<Result>(step: () => Result): Result {
    try {
      return this.host.withDeadline(STEP_LIMIT_MS, step);
    } catch (error) {
      throw error instanceof RangeError ? new LimitError('stack') : error;
    }
  }
}

function needsDom(files: SourceFile[]): boolean {
  return files.some(({ text }) => /\b(console|document)\./.test(text));
}
