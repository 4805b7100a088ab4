import type { Submission } from '../engine/submission.js';
import { Child } from '../node/child.js';
import type { Review, StudentLab } from './review.js';
import type { ReviewApi } from './review-worker.js';

const HEAP_MEGABYTES = 700;

export interface ReviewProcess {
  review(submission: Submission): Promise<Review>;
  close(): Promise<void>;
}

/** Reviews in a process of its own, since a process holds one suite and may be ended by its input. */
export function reviewProcess(lab: StudentLab): ReviewProcess {
  const child = new Child<ReviewApi>('student/review-worker.js', HEAP_MEGABYTES);
  return {
    review: (submission) => child.call('review', lab, submission),
    close: async () => child.close(),
  };
}
