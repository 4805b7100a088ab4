// A lab's tests, as the engine's host hands them over.

/** A test file requires `solution:cards` to get the module `cards` of whatever is being graded. */
export const SOLUTION_PREFIX = 'solution:';

/** The bundler turns async functions into generators. A test file requires this to run them. */
export const ASYNC_RUNNER = 'classlab:async';

export interface TestFile {
  name: string;
  /** CommonJS, bundled with its helpers. */
  code: string;
  /** For each line of the code, where it was written, as in `helpers.ts:12`. */
  places?: string[];
  /** It asks Vitest for a jsdom environment. */
  wantsPage?: boolean;
  /** A test or a hook assigns to a variable that other tests can read. */
  assignsSharedVariable?: boolean;
}

export interface Tests {
  /** Where the files are, for messages to the lab's author. */
  folder: string;
  files: TestFile[];
  /** All else that the files require, such as `grader/suite/kit.js`. The engine supplies `vitest`. */
  packages: Record<string, unknown>;
}
