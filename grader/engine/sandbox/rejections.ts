// Finds the promises that were rejected with nothing to handle them. QuickJS has a hook for that,
// but quickjs-emscripten does not offer it, so this file sets it by hand. The two numbers below hold
// for the one build that package.json names, and quickjs.test.ts fails if an upgrade moves them.
import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';

/** Where `host_promise_rejection_tracker` lies in QuickJS's `JSRuntime`, in bytes. */
const HOOK_OFFSET = 160;
/** The place in the table of C functions that the hook takes. It held the unused module loader. */
const HOOK_SLOT = 50;
/** A flood of rejections must not fill the host's memory. One is enough to fail a check. */
const MAX_KEPT = 1000;
const TABLE = 'table';

/** The table takes only WebAssembly's own functions. This module turns one of ours into one. */
const ADAPTER = Uint8Array.from(
  [
    [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0], // (module
    [1, 9, 1, 0x60, 5, 0x7f, 0x7e, 0x7e, 0x7f, 0x7f, 0], // (type (func (param i32 i64 i64 i32 i32)))
    [2, 7, 1, 1, 0x6d, 1, 0x66, 0, 0], // (import "m" "f" (func (type 0)))
    [7, 5, 1, 1, 0x66, 0, 0], // (export "f" (func 0)))
  ].flat(),
);
let adapter: WebAssembly.Module | undefined;

/** QuickJS's WebAssembly file, with one more export: its table of C functions. */
export function withTableExported(wasm: Uint8Array): Uint8Array<ArrayBuffer> {
  const EXPORTS_SECTION = 7;
  let at = 8;
  // A number is written seven bits to a byte, lowest first. The top bit says that more follow.
  const read = (): number => (wasm[at] < 128 ? wasm[at++] : wasm[at++] - 128 + 128 * read());
  const written = (n: number): number[] => (n < 128 ? [n] : [128 + (n % 128), ...written(n >> 7)]);
  while (wasm[at++] !== EXPORTS_SECTION) at = read() + at;
  const start = at;
  const end = read() + at;
  const added = [TABLE.length, ...new TextEncoder().encode(TABLE), 1, 0];
  const body = [...written(read() + 1), ...wasm.subarray(at, end), ...added];
  const section = [...written(body.length), ...body];
  const result = new Uint8Array(start + section.length + wasm.length - end);
  result.set(wasm.subarray(0, start));
  result.set(section, start);
  result.set(wasm.subarray(end), start + section.length);
  return result;
}

export class Rejections {
  /** By the bits of the promise. Holding the promise keeps its address from being used again. */
  readonly #unhandled = new Map<bigint, [promise: QuickJSHandle, reason: QuickJSHandle]>();

  constructor(
    private readonly context: QuickJSContext,
    private readonly memory: WebAssembly.Memory,
    exports: WebAssembly.Exports,
  ) {
    const f = (_: number, promise: bigint, reason: bigint, isHandled: number): void => {
      if (isHandled) {
        this.#unhandled.get(promise)?.forEach((handle) => handle.dispose());
        this.#unhandled.delete(promise);
      } else if (this.#unhandled.size < MAX_KEPT) {
        this.#unhandled.set(promise, [this.#handleOf(promise), this.#handleOf(reason)]);
      }
    };
    const hook = new WebAssembly.Instance((adapter ??= new WebAssembly.Module(ADAPTER)), {
      m: { f },
    });
    (exports[TABLE] as WebAssembly.Table).set(HOOK_SLOT, hook.exports.f);
    const runtime: number = Reflect.get(context.runtime, 'rt').value;
    new DataView(memory.buffer).setUint32(runtime + HOOK_OFFSET, HOOK_SLOT, true);
  }

  /** What the first of the promises that are still unhandled was rejected with. */
  get firstReason(): QuickJSHandle | undefined {
    return this.#unhandled.values().next().value?.[1];
  }

  /** The handles are not freed here. They go when the sandbox's memory is next restored. */
  forget(): void {
    this.#unhandled.clear();
  }

  /** A handle points to the 64 bits of a value. A number's handle lends its place, to be copied. */
  #handleOf(bits: bigint): QuickJSHandle {
    const lent = this.context.newNumber(0);
    const write = (value: bigint): void =>
      new DataView(this.memory.buffer).setBigInt64(lent.value, value, true);
    write(bits);
    const handle = lent.dup();
    write(0n);
    lent.dispose();
    return handle;
  }
}
