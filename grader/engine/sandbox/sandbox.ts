import type { QuickJSContext, QuickJSHandle, VmCallResult } from 'quickjs-emscripten-core';
import type { Host } from '../host.js';
import { type ModuleModel, classesOf } from '../model/model.js';
import type { Settings } from '../settings.js';
import { QuickJs } from './quickjs.js';
import { type Call, Stopped, Thrown } from './failures.js';
import { guestBridge } from './guest/bridge.js';
import { Proxies } from './proxies.js';
import type { Realm } from './realm.js';

const MAX_REQUEST_LENGTH = 1_000_000;

/** A QuickJS context. It has no files, network, process or test library. */
export class Sandbox implements Realm {
  readonly isSandbox = true;
  readonly #engine: QuickJs;
  readonly #context: QuickJSContext;
  readonly #bridge: QuickJSHandle;
  readonly #proxies: Proxies;
  /** The functions in the saved state, by source, and those that should join them. */
  readonly #compiled = new Map<string, unknown>();
  readonly #wanted = new Map<string, string>();
  #backToStart: () => void;

  static async start(
    host: Host,
    model: ModuleModel[],
    limits: Settings['limits'],
  ): Promise<Sandbox> {
    const members = classesOf(model).flatMap((each) => each.members.map(({ name }) => name));
    return new Sandbox(await QuickJs.start(host, limits.steps), new Set(members));
  }

  private constructor(engine: QuickJs, members: Set<string>) {
    this.#engine = engine;
    this.#context = engine.context;
    this.#bridge = this.#unwrap(this.#context.evalCode(`"use strict";(${guestBridge})()`));
    this.#proxies = new Proxies((request) => engine.enter(() => this.#send(request)), members);
    this.#backToStart = this.snapshot();
  }

  /** Set after a limit on time, memory or stack. The sandbox must then be replaced. */
  get broken(): Stopped | undefined {
    return this.#engine.broken;
  }

  set timeLimitMs(limit: number) {
    this.#engine.timeLimitMs = limit;
  }

  /** Does the work under one deadline. */
  timed<T>(work: () => T): T {
    return this.#engine.timed(work);
  }

  /** For a call that may rightly hold a long loop. */
  withMoreSteps<T>(call: () => T): T {
    return this.#engine.withMoreSteps(call);
  }

  get calls(): Call[] {
    return this.#proxies.calls;
  }

  /** Gives a way back to this moment, which is as clean as a new context and far quicker. */
  snapshot(): () => void {
    const parts = [this.#engine.snapshot(), this.#proxies.snapshot()];
    return () => parts.forEach((restore) => restore());
  }

  /** Goes back to before any of the submission ran, but keeps the functions that were parsed. */
  reset(): void {
    this.#backToStart();
    if (this.#wanted.size === 0) return;
    for (const [key, fileName] of this.#wanted) {
      this.#compiled.set(key, this.evaluate(key.slice(fileName.length), fileName));
    }
    this.#wanted.clear();
    this.#backToStart = this.snapshot();
  }

  evaluate<T>(source: string | T, fileName = 'classlab'): T {
    const key = fileName + source;
    if (this.#compiled.has(key)) return this.#compiled.get(key) as T;
    const made = this.#adopt<T>(() =>
      this.#unwrap(this.#context.evalCode(`(${source})`, fileName, { type: 'global' })),
    );
    this.#wanted.set(key, fileName);
    return made;
  }

  expose(answer: (request: string) => string): (request: string) => string {
    const context = this.#context;
    return this.#adopt(() =>
      context.newFunction('ask', (request = context.undefined) => {
        const text = context.typeof(request) === 'string' ? context.getString(request) : '';
        return context.newString(answer(text.slice(0, MAX_REQUEST_LENGTH)));
      }),
    );
  }

  #adopt<T>(make: () => QuickJSHandle): T {
    const reply = this.#engine.enter(() => make().consume((handle) => this.#send('', handle)));
    return this.#proxies.receive(reply) as T;
  }

  #send(request: string, extra = this.#context.undefined): string {
    const context = this.#context;
    const result = context
      .newString(request)
      .consume((text) => context.callFunction(this.#bridge, context.undefined, text, extra));
    return this.#unwrap(result).consume((reply) => context.getString(reply));
  }

  #unwrap(result: VmCallResult<QuickJSHandle>): QuickJSHandle {
    const context = this.#context;
    const limit = this.#engine.limitReached;
    if (!result.error && !limit) return result.value;
    const [name, message, stack] = (result.error ?? result.value).consume((error) =>
      ['name', 'message', 'stack'].map((key) =>
        context
          .getProp(error, key)
          .consume((text) => (context.typeof(text) === 'string' ? context.getString(text) : ''))
          .slice(0, key === 'stack' ? 4000 : 300),
      ),
    );
    throw limit ? new Stopped(limit, stack) : new Thrown(name, message, stack);
  }
}
