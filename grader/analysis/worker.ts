// The process in which all parsing of submissions happens. A few hundred bytes can stall a parser
// or exhaust its memory, and TypeScript keeps stale state afterwards, so a limit ends the process.
import { serve } from '../util/child.js';
import { LimitError, withDeadline } from '../util/deadline.js';
import { compile } from './compile.js';
import { lint } from './lint.js';
import { readReference } from './reference.js';
import { typeCheck, warmUp } from './type-check.js';

const STEP_LIMIT_MS = 8000;

function limited<Args extends unknown[], Result>(
  step: (...args: Args) => Result,
  prepare?: () => void,
): (...args: Args) => Result {
  return (...args) => {
    prepare?.();
    try {
      return withDeadline(STEP_LIMIT_MS, () => step(...args));
    } catch (error) {
      throw error instanceof RangeError ? new LimitError('ran out of stack') : error;
    }
  };
}

const api = {
  readReference,
  compile: limited(compile),
  lint: limited(lint),
  typeCheck: limited(typeCheck, warmUp),
};
export type AnalysisApi = typeof api;
serve(api);
