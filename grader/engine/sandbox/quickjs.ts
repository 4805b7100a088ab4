// QuickJS in WebAssembly, and the limits on it.
import releaseSync from '@jitl/quickjs-wasmfile-release-sync';
import {
  type QuickJSContext,
  type QuickJSSyncVariant,
  newQuickJSWASMModuleFromVariant,
  newVariant,
} from 'quickjs-emscripten-core';
import { LimitError } from '../errors.js';
import type { Host } from '../host.js';
import { type Limit, Stopped } from './failures.js';

/** QuickJS asks whether to go on once in this many calls and loop turns. */
const STEPS_PER_POLL = 10_000;
const LONG_LOOP_FACTOR = 5;
export const MEMORY_LIMIT_MB = 64;
const STACK_LIMIT_BYTES = 128 * 1024;
const PAGES_PER_MB = 16;
const BLOCK = 256 * 1024;
/** The build's 5 MB stack lies below its heap. */
const STACK_END = 5 * 1024 * 1024;

export class QuickJs {
  /** Set once the engine's state cannot be trusted. Every later call fails in the same way. */
  broken: Stopped | undefined;
  /** The backstop for time spent inside built-ins, where no steps are counted. */
  timeLimitMs = 1000;
  context!: QuickJSContext;
  #memory!: WebAssembly.Memory;
  #steps = 0;
  #isFull = false;
  #isTimed = false;

  private constructor(
    private readonly host: Host,
    private stepLimit: number,
  ) {}

  static async start(host: Host, stepLimit: number): Promise<QuickJs> {
    const engine = new QuickJs(host, stepLimit);
    const wasmModule = await host.wasm();
    // QuickJS's own memory limit does not hold, but WebAssembly's does.
    const wasmMemory = new WebAssembly.Memory({
      initial: 16 * PAGES_PER_MB,
      maximum: MEMORY_LIMIT_MB * PAGES_PER_MB,
    });
    const grow = wasmMemory.grow.bind(wasmMemory);
    wasmMemory.grow = (pages) => {
      engine.#isFull = true;
      const previous = grow(pages);
      engine.#isFull = false;
      return previous;
    };
    const variant = newVariant(releaseSync as QuickJSSyncVariant, { wasmModule, wasmMemory });
    engine.#memory = wasmMemory;
    engine.context = (await newQuickJSWASMModuleFromVariant(variant)).newContext();
    engine.context.runtime.setMaxStackSize(STACK_LIMIT_BYTES);
    engine.context.runtime.setInterruptHandler(() => {
      engine.#steps += STEPS_PER_POLL;
      return engine.limitReached !== undefined;
    });
    return engine;
  }

  /** Gives a way back to this moment. Between calls, all of the engine's state is in its memory. */
  snapshot(): () => void {
    const memory = new Uint8Array(this.#memory.buffer);
    const saved = new Map<number, Uint8Array>();
    // Most of the first megabytes is unused stack, and whatever is blank at the end is unused heap.
    let end = memory.length;
    const isBlank = (offset: number): boolean =>
      isZero(new Int32Array(memory.buffer, offset, BLOCK / 4));
    while (isBlank(end - BLOCK)) end -= BLOCK;
    for (let offset = 0; offset < end; offset += BLOCK) {
      if (offset < STACK_END && isBlank(offset)) continue;
      saved.set(offset, memory.slice(offset, offset + BLOCK));
    }
    return () => {
      for (const [offset, block] of saved) new Uint8Array(this.#memory.buffer).set(block, offset);
    };
  }

  get limitReached(): Limit | undefined {
    if (this.#isFull) return 'memory';
    return this.#steps > this.stepLimit ? 'steps' : undefined;
  }

  /** Makes one call into the guest, with a fresh count of steps. */
  enter<T>(call: () => T): T {
    if (this.broken) throw this.broken;
    this.#steps = 0;
    try {
      const result = this.timed(call);
      if (!this.#isFull) return result;
    } catch (error) {
      const crashed = error instanceof RangeError || error instanceof WebAssembly.RuntimeError;
      if (!crashed && !this.#isFull) throw error;
    }
    throw (this.broken = new Stopped(this.#isFull ? 'memory' : 'stack'));
  }

  /** For a call that may rightly hold a long loop. */
  withMoreSteps<T>(call: () => T): T {
    this.stepLimit *= LONG_LOOP_FACTOR;
    try {
      return call();
    } finally {
      this.stepLimit /= LONG_LOOP_FACTOR;
    }
  }

  /** A deadline costs a thread, so a caller sets one around a whole check and not each call. */
  timed<T>(work: () => T): T {
    if (this.#isTimed) return work();
    this.#isTimed = true;
    try {
      return this.host.withDeadline(this.timeLimitMs, work);
    } catch (error) {
      throw error instanceof LimitError ? (this.broken = new Stopped('time')) : error;
    } finally {
      this.#isTimed = false;
    }
  }
}

function isZero(words: Int32Array): boolean {
  for (let index = 0; index < words.length; index++) if (words[index] !== 0) return false;
  return true;
}
