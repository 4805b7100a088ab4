// What report.html carries as JSON, for its script to draw.
import type { SourceFile } from '../../engine/submission.js';
import type { GradedCheck } from '../../engine/feedback/grade.js';
import type { Row } from '../batch/rows.js';

export interface ClassData {
  title: string;
  maxScore: number;
  rows: Row[];
  /** The lab's checks in order, each with the submissions that failed it. */
  checks: (Pick<GradedCheck, 'name' | 'hint' | 'maxScore'> & { failedBy: number[] })[];
  /** How many submissions had code to grade. An empty one says nothing of what to teach. */
  attempts: number;
}

/** One submission. Each is in an element of its own, and is parsed only when it is opened. */
export interface Detail {
  notes: string[];
  failed: Pick<GradedCheck, 'name' | 'score' | 'maxScore' | 'feedback'>[];
  passed: string[];
  files: Pick<SourceFile, 'path' | 'text'>[];
}
