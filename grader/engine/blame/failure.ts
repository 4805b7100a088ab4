// What running the checks hands to scoring.

export interface Failure {
  kind: 'missing' | 'unwritten' | 'syntax' | 'behavior' | 'limit';
  /** What to fix: a member such as `Stack.push`, a class, a function or a module. */
  subject: string;
  /** What was called, what came back and what was expected. */
  what: string;
  hint?: string;
  place?: { module: string; line?: number };
  log?: string[];
  /** Why a person should look, in our own words. */
  flag?: string;
  /** The real exception and the test's line, for the lab's author only. */
  forAuthor?: string;
}

export interface FailedCheck {
  /** For staff. */
  failure: Failure;
  /**
   * For a student who can see this check. It comes from a run in which the solution stood in for
   * all that they cannot see. Absent if that run passed.
   */
  shown?: Failure;
}

export interface CheckResults {
  /** By the check's name. A check that is not here has earned its points. */
  failed: Map<string, FailedCheck>;
  /** The checks that passed only with stand-ins, or that were not tried without them. */
  helped: Set<string>;
  /** The members that stood in for the student's in those checks. */
  replaced: string[];
  /** Top-level code that failed for want of a page. That costs nothing. */
  excused: { module: string; line: number }[];
}
