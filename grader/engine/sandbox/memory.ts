// The WebAssembly memory of one sandbox. QuickJS's own limit on memory does not hold, but this does.
export const MEMORY_LIMIT_MB = 64;
const START_MB = 16;
const PAGES_PER_MB = 16;

/** V8 collects its whole heap for every few memories that are made, so one is wiped and used again. */
let spare: WebAssembly.Memory | undefined;

/** All zeros. `onGrow` is told whether each request for more was refused. */
export function blankMemory(onGrow: (wasRefused: boolean) => void): WebAssembly.Memory {
  const memory =
    spare ??
    new WebAssembly.Memory({
      initial: START_MB * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
  spare = undefined;
  memory.grow = (pages) => {
    onGrow(true);
    const previous = WebAssembly.Memory.prototype.grow.call(memory, pages);
    onGrow(false);
    return previous;
  };
  return memory;
}

/** Nothing may use it after this. One that has grown is dropped, as it cannot shrink. */
export function releaseMemory(memory: WebAssembly.Memory): void {
  if (memory.buffer.byteLength > START_MB * 1024 * 1024) return;
  new Uint8Array(memory.buffer).fill(0);
  spare = memory;
}
