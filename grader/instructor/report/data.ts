// What report.html carries as JSON, for its script to draw.
import type { Cause, GradedCheck } from '../../engine/feedback/grade.js';
import type { SourceFile } from '../../engine/submission.js';
import type { Row } from '../batch/rows.js';

export interface ClassData {
  title: string;
  maxScore: number;
  /** By class or file. */
  groupMaximums: Record<string, number>;
  rows: Row[];
  /** What the run could not settle, such as an adjustment that matches nobody. */
  warnings: string[];
  /** The most common first. */
  topics: Topic[];
  /** How many submissions had code to grade. An empty one says nothing of what to teach. */
  withCode: number;
}

/** The same root cause, across the class. */
export interface Topic {
  title: string;
  /** What happened and the hint, as most of these submissions had them. */
  example: string;
  submissions: number[];
  meanCost: number;
}

/** One submission. Each is in an element of its own, and is parsed only when it is opened. */
export interface Detail {
  notes: string[];
  causes: Cause[];
  failed: Pick<GradedCheck, 'name' | 'score' | 'maxScore' | 'feedback'>[];
  passed: string[];
  files: Pick<SourceFile, 'path' | 'text'>[];
}
