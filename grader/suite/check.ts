// What the suite hands to scoring.
import type { Points } from './kit.js';

export interface Check extends Points {
  name: string;
  /** The class that the title starts with. */
  owner: string;
  /** What follows the dot, if the title starts with `Class.member`. */
  member?: string;
  /** The test file. */
  file: string;
}

export interface Failure {
  /** What was called, what came back and what was expected. */
  seen: string;
  /** The student's file and line. */
  place?: string;
  /** In place of the check's own hint, when the cause is clearly another. */
  hint?: string;
  /** The code is missing or unwritten, so a hint about its bugs would mislead. */
  isUnwritten?: boolean;
  /** A person should look. */
  needsPerson?: boolean;
  /** The members of the owning class that the check used, or in which it was stopped. */
  used?: string[];
  log?: string[];
}

export interface Outcome {
  /** Absent if the check passed. */
  failure?: Failure;
  /** The classes used by the owner for which the reference stood in. */
  standIns: string[];
  /** Broken classes that could not be replaced, as the owner extends them or uses their helpers. */
  keptBroken: string[];
}

export interface SuiteRun {
  /** By the check's name. */
  outcomes: Record<string, Outcome>;
  /** Top-level statements that failed, and so were left out. */
  loadFailures: string[];
}
