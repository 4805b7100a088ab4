import vm from 'node:vm';

/** A fresh global scope, in which one check runs a submission's code. */
export interface Realm {
  /** False for `directRealm`, whose values are the real objects. */
  readonly isSandbox: boolean;
  /** The guest's own copy of a function. It is sent as source, so it can use no import. */
  evaluate<T>(source: string | T, fileName?: string): T;
  /**
   * A function for the guest to call. Only strings cross, so it never holds an object of ours.
   * `answer` is kept until the submission is graded, so it should hold nothing large.
   */
  expose(answer: (request: string) => string): (request: string) => string;
}

/** V8 with no proxies and no protection: for trusted code only, as a cross-check of the sandbox. */
export function directRealm(): Realm {
  const context = vm.createContext({});
  return {
    isSandbox: false,
    evaluate: (source, filename) => vm.runInContext(`(${source})`, context, { filename }),
    expose: (answer) => answer,
  };
}
