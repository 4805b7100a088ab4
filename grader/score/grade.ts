import type { Visibility } from '../lab/settings.js';

export interface GradedCheck {
  /** Starts with the check's class or file. */
  name: string;
  /** A class, a file, or `whole-game`: the unit of visibility, and a column of grades.csv. */
  group: string;
  kind: 'behavior' | 'rules';
  passed: boolean;
  score: number;
  maxScore: number;
  visibility: Visibility;
  /** The hint declared at the check, whether or not it passed. */
  hint: string;
  /** Plain text for the student: what was seen, where, and the hint. */
  feedback: string;
}

export interface Grade {
  lab: string;
  title: string;
  score: number;
  maxScore: number;
  /** Plain text for the top of the report: the files used, what is missing, where to start. */
  notes: string[];
  /** Why a person should look: a file that could not be graded, or a limit of the grader. */
  flags: string[];
  /** Every check of the lab, always, in the same order. */
  checks: GradedCheck[];
  seconds: number;
}
