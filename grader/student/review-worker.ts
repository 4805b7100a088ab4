// The process behind review-process.ts. It serves one lab.
import type { Submission } from '../engine/submission.js';
import { serve } from '../node/child.js';
import { nodeHost } from '../node/host.js';
import { type Review, type Reviewer, type StudentLab, reviewer } from './review.js';

export type ReviewApi = { review(lab: StudentLab, submission: Submission): Promise<Review> };

function reviewApi(): ReviewApi {
  let review: Reviewer | undefined;
  return {
    review: async (lab, submission) => (review ??= await reviewer(nodeHost(), lab))(submission),
  };
}

serve(reviewApi());
