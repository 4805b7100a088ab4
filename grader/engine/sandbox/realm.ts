import type { Clock } from './guest/clock.js';

/** A fresh global scope, in which one check runs a submission's code. */
export interface Realm {
  /** False for the host's `directRealm`, whose values are the real objects. */
  readonly isSandbox: boolean;
  /** Set by `installGlobals`. */
  clock?: Clock;
  /** The guest's own copy of a function. It is sent as source, so it can use no import. */
  evaluate<T>(source: string | T, fileName?: string): T;
  /**
   * A function for the guest to call. Only strings cross, so it never holds an object of ours.
   * `answer` is kept until the submission is graded, so it should hold nothing large.
   */
  expose(answer: (request: string) => string): (request: string) => string;
}
