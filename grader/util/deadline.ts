import vm from 'node:vm';

/** Work on a submission went past a limit on time, memory or nesting. */
export class LimitError extends Error {}

const context = vm.createContext({});
const script = new vm.Script('work()');

/** Stops synchronous work, WebAssembly included. Here `node:vm` is a timer, not a sandbox. */
export function withDeadline<T>(milliseconds: number, work: () => T): T {
  context.work = work;
  try {
    return script.runInContext(context, { timeout: Math.ceil(milliseconds), displayErrors: false });
  } catch (error) {
    const timedOut = (error as NodeJS.ErrnoException)?.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    throw timedOut ? new LimitError('took too long') : error;
  }
}
