import { LimitError, UsageError } from '../../engine/errors.js';
import type { RubricRow } from '../../engine/feedback/rubric.js';
import { Grader } from '../../node/grader.js';
import { defaultJobs } from '../../node/jobs.js';
import type { Lab } from '../../node/lab.js';
import { inLanes } from '../../node/queue.js';
import { readBugs } from './bugs.js';
import { type Claim, disagreements, earnsFullCredit, earnsNothing, isCaught } from './claims.js';
import { verifyPublicChecks } from './public-checks.js';
import { verifyFiles, verifyRubric } from './reading.js';
import { idleStubs, rightVariants, solutionIn, stubs, submissionOf } from './samples.js';
import { type Verification, found, merged } from './verification.js';

export { knownBugs } from './bugs.js';
export { type Sample, rightVariants, submissionOf } from './samples.js';

export async function verifyLab(lab: Lab): Promise<Verification> {
  const grader = new Grader(lab);
  try {
    const rubric = await grader.rubric();
    const bugs = claimsOnBugs(lab, rubric);
    const samples = [
      ...rightVariants(lab).map(earnsFullCredit),
      ...stubs(lab).map((sample) => earnsNothing(sample, 'errors')),
      ...idleStubs(lab).map((sample) => earnsNothing(sample, 'warnings')),
      ...bugs.claims,
    ];
    const read = [verifyRubric(lab, rubric), verifyFiles(lab), found({ errors: bugs.outdated })];
    const solutions = [];
    for (const language of lab.settings.languages) {
      solutions.push(await test(earnsFullCredit(solutionIn(lab, language)), grader));
    }
    // While the solution fails, every other sample would only say so again, and slowly.
    if (merged(solutions).errors.length > 0) return merged([...read, ...solutions]);

    const warm = [grader];
    const graded = await inLanes(samples, defaultJobs(), () => warm.pop() ?? new Grader(lab), test);
    return merged([...read, ...solutions, await verifyPublicChecks(lab), ...graded]);
  } finally {
    await grader.close();
  }
}

/** One change to the solution can outdate many bugs, so all of them are named. */
function claimsOnBugs(lab: Lab, rubric: RubricRow[]): { claims: Claim[]; outdated: string[] } {
  const claims: Claim[] = [];
  const outdated: string[] = [];
  for (const bug of readBugs(lab)) {
    try {
      const claim = isCaught(lab, rubric, bug);
      if (claim) claims.push(claim);
    } catch (error) {
      if (!(error instanceof UsageError)) throw error;
      outdated.push(error.message);
    }
  }
  return { claims, outdated };
}

async function test({ sample, judge }: Claim, grader: Grader): Promise<Verification> {
  const submission = submissionOf(sample);
  const sandboxed = await grader.grade(submission);
  const differences = await grader.grade(submission, { direct: true }).then(
    (direct) => disagreements(sample, sandboxed, direct),
    (error: unknown) => {
      if (!(error instanceof LimitError)) throw error;
      const line = `${sample.name} ${error.message} outside the sandbox, where nothing limits it: make it milder`;
      return found({ errors: [line] });
    },
  );
  return merged([judge(sandboxed), differences]);
}
