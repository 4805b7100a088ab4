// The conversation with the guest: requests, callbacks, promises and what was thrown.
import { type ModuleModel, classesOf } from '../model/model.js';
import { Crossing, type Ref, type Sides } from './crossing.js';
import { type Call, Stopped, SubmissionFailure, Thrown } from './failures.js';
import type { Operation } from './guest/bridge.js';
import { HIDDEN_SOURCE } from './guest/globals.js';
import { twinMaker } from './guest/promises.js';
import type { Request, ToGuest, ToHost, Wire } from './guest/wire.js';
import { type Guest, classNameOf, proxyFor } from './proxies.js';
import { ENDLESS_PROMISES, type QuickJs } from './quickjs.js';
import { USE_A_RULE, Unsupported } from './unsupported.js';

const MAX_RECEIVED = 20_000_000;
/** How often, in one check, the guest's promises may be woken by the check's. */
const MAX_WAKINGS = 10_000;
const READS = new Set([
  'element',
  'items',
  'has',
  'ownKeys',
  'getOwnPropertyDescriptor',
  'getPrototypeOf',
]);
const WRITES = new Set(['set', 'defineProperty', 'deleteProperty']);
const newTwin = twinMaker();
const namesOf = (all: { name: string }[]): Set<string> => new Set(all.map(({ name }) => name));

/** The check that is running. */
export interface Caller {
  isTestsOwn(source: string): boolean;
  /** Throws once the check has had its time. */
  checkTime(): void;
}

export class Channel implements Guest {
  /** In order, the calls that a check made. */
  readonly calls: Call[] = [];
  readonly crossing: Crossing;
  readonly members: Set<string>;
  readonly functions: Set<string>;
  version = 0;
  shapeVersion = 0;
  gaveMethod = false;
  /** The first limit that the check met. It fails the check even if a `toThrow` caught it. */
  fault: Error | undefined;
  #caller: Caller | undefined;
  /** The names of the lab's classes, functions and methods. */
  readonly #callables: Set<unknown>;
  /** A check catches the guest's own value, as it would in plain Vitest. This is the record of it. */
  readonly #thrown = new Map<unknown, Thrown>();
  readonly #link = new WeakRef<Guest>(this);
  #received = 0;
  #requests = 0;
  #wakings = 0;
  #isWaking = false;

  constructor(
    private readonly engine: QuickJs,
    private readonly send: (request: string) => string,
    model: ModuleModel[],
    private readonly lackingIn: (error: Thrown) => string | undefined,
    lender: Sides['lender'],
  ) {
    const classes = classesOf(model);
    const members = classes.flatMap((each) => each.members);
    const functions = model.flatMap((each) => each.functions);
    const methods = members.filter(({ kind }) => kind === 'method');
    this.members = namesOf(members);
    this.functions = namesOf(functions);
    this.#callables = namesOf([...classes, ...functions, ...methods]);
    this.crossing = new Crossing({
      members: this.members,
      lender,
      viewOf: (ref) => this.#viewOf(ref),
      isTestsOwn: (source) => this.#caller?.isTestsOwn(source) ?? false,
      followerOf: (promise) => (resolve, reject) =>
        void promise.then(this.whileCalling(resolve), this.whileCalling(reject)),
    });
  }

  /** Without a caller, the guest's promises are left alone, and what it throws is a Thrown. */
  set caller(caller: Caller | undefined) {
    this.#caller = caller;
    if (!caller) return;
    this.fault = undefined;
    this.#wakings = 0;
    this.crossing.forgetWatched();
  }

  snapshot(): () => void {
    const restore = this.crossing.snapshot();
    return () => {
      restore();
      this.calls.length = this.#received = 0;
      this.#thrown.clear();
      this.version++;
      this.shapeVersion++;
    };
  }

  checkTime(): void {
    this.#caller?.checkTime();
  }

  thrownOf(error: unknown): Thrown | undefined {
    return this.#thrown.get(error);
  }

  fail(failure: Error): never {
    this.fault ??= failure;
    throw failure;
  }

  /** For an error that no caller can be told of, such as a listener's. It fails the check. */
  noteUncaught(error: unknown): void {
    this.fault ??= this.thrownOf(error) ?? (error as Error);
  }

  traced<T>(call: Call, work: () => T): T {
    this.calls.push(call);
    try {
      return (call.result = work());
    } catch (error) {
      call.error = this.thrownOf(error) ?? error;
      throw error;
    }
  }

  perform(operation: Operation, ...args: unknown[]): unknown {
    const request = this.#message(operation, args);
    if (WRITES.has(operation)) this.shapeVersion++;
    if (!READS.has(operation)) this.version++;
    let reply: string;
    try {
      if (++this.#requests % 64 === 0) this.checkTime();
      reply = this.engine.enter(() => this.send(request));
    } catch (error) {
      if (error instanceof Stopped) this.fail(error);
      throw error;
    }
    this.#wakeSoon();
    const value = this.receive(reply);
    // Any other function is there by a mistake, such as a getter that was written as a method.
    const isLabs = (each: unknown): boolean => this.#callables.has(classNameOf(each));
    if (value === HIDDEN_SOURCE && args.some(isLabs))
      this.crossing.unsupported ??= new Unsupported("A function's source text", USE_A_RULE);
    return value;
  }

  /** The value in one of the guest's replies. */
  receive(text: string): unknown {
    const [value, type, name, message, stack] = this.#read(text);
    this.gaveMethod = type === 'method';
    if (type !== 'threw') return value;
    // An error of the check's own, from a callback, is not the submission's.
    if (this.crossing.isHostsOwn(value)) throw value;
    const thrown = this.thrownOf(value) ?? new Thrown(`${name}`, `${message}`, `${stack}`);
    thrown.lacking ??= this.lackingIn(thrown);
    if (!this.#caller) throw thrown;
    this.#thrown.set(value, thrown);
    throw value;
  }

  /** The guest is calling a function that a check gave it. */
  answerCall(text: string): string {
    try {
      const [callback, , self, newTarget, args] = this.#read(text) as never[];
      this.version++;
      const result = newTarget
        ? Reflect.construct(callback, args, newTarget)
        : Reflect.apply(callback, self, args);
      return this.#message('value', [result]);
    } catch (error) {
      return this.#message('threw', [error]);
    } finally {
      this.version++;
    }
  }

  #message(operation: string, values: unknown[]): string {
    const request: Request = [operation];
    for (const value of values) request.push(this.crossing.encode(value));
    const changes = READS.has(operation) ? [] : this.crossing.changes();
    if (changes.length === 0) return JSON.stringify(request);
    this.version++;
    return JSON.stringify({ request, changes } satisfies ToGuest);
  }

  #read(text: string): unknown[] {
    if ((this.#received += text.length) > MAX_RECEIVED) {
      this.fail(
        new SubmissionFailure('Your code returned far more data than this check asks for.'),
      );
    }
    const end = text.indexOf('\n');
    const wires = JSON.parse(`[${end === -1 ? text : text.slice(0, end)}]`) as ToHost;
    const values = (wires as Wire[]).map(this.crossing.decode);
    if (end !== -1) this.crossing.applyChanges(JSON.parse(text.slice(end)));
    return values;
  }

  #viewOf(ref: Ref): object {
    if (ref.shape !== 'promise') return proxyFor(this.#link, ref);
    const twin: Promise<unknown> = newTwin((resolve, reject) => {
      const report = (result: () => unknown): void => {
        try {
          resolve(result());
        } catch (error) {
          reject(error);
        }
      };
      this.whileCalling(() => this.perform('await', twin, report))(undefined);
    });
    return twin;
  }

  #wakeSoon(): void {
    if (this.#isWaking || !this.#caller) return;
    this.#isWaking = true;
    const wake = this.whileCalling(() => {
      if (!this.engine.hasJobs) return;
      if (++this.#wakings > MAX_WAKINGS) throw new SubmissionFailure(ENDLESS_PROMISES);
      this.version++;
      this.engine.runJobs();
    });
    void Promise.resolve().then(() => {
      this.#isWaking = false;
      wake(undefined);
    });
  }

  /** For work that is done later, with no check to throw to. It is dropped if this one has ended. */
  whileCalling(work: (value: unknown) => unknown): (value: unknown) => void {
    const caller = this.#caller;
    return (value) => {
      if (!caller || caller !== this.#caller || this.fault) return;
      try {
        work(value);
      } catch (error) {
        this.noteUncaught(error);
      }
    };
  }
}
