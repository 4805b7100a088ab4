// The process in which all parsing of submissions happens. A few hundred bytes can stall a parser
// or exhaust its memory, and TypeScript keeps stale state afterwards, so a limit ends the process.
import type { SourceFile } from '../intake/submission.js';
import type { ModuleModel } from '../lab/model.js';
import type { Expectations } from '../rules/config.js';
import { serve } from '../util/child.js';
import { LimitError, withDeadline } from '../util/deadline.js';
import { compile } from './compile.js';
import type { CompiledModule, FileProblems, TypeErrors } from './compiled.js';
import { readReference } from './reference.js';
import { typeCheck, warmUp } from './type-check.js';

const STEP_LIMIT_MS = 8000;

function limited<Result>(step: () => Result): Result {
  try {
    return withDeadline(STEP_LIMIT_MS, step);
  } catch (error) {
    throw error instanceof RangeError ? new LimitError('ran out of stack') : error;
  }
}

const api = {
  readReference,

  compile: (...args: Parameters<typeof compile>): CompiledModule => limited(() => compile(...args)),

  async lint(expectations: Expectations, fileName: string, text: string): Promise<FileProblems> {
    // Loaded late, so that the suite can start without waiting for ESLint.
    const { lint } = await import('./lint.js');
    return limited(() => lint(expectations, fileName, text));
  },

  typeCheck(model: ModuleModel[], files: SourceFile[], module: string): TypeErrors {
    const check = (withDom: boolean): TypeErrors => {
      warmUp(withDom);
      return limited(() => typeCheck(model, files, module, withDom));
    };
    // The DOM's types are most of the work, and code that passes without them has no use for them.
    const needsDom = files.some(({ text }) => /\b(console|document)\./.test(text));
    const quick = needsDom ? undefined : check(false);
    return quick?.asSubmitted.length === 0 ? quick : check(true);
  },
};
export type AnalysisApi = typeof api;
serve(api);
