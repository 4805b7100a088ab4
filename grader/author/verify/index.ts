import os from 'node:os';
import { staleDiagrams } from '../diagrams/index.js';
import { Grader } from '../../node/grader.js';
import type { Lab } from '../../node/lab.js';
import { shown } from '../../node/paths.js';
import { type RubricRow, WHOLE_GAME, totalPoints } from '../../engine/feedback/rubric.js';
import { staleStubs } from '../stubs/index.js';
import { LimitError, UsageError } from '../../engine/errors.js';
import { readBugs } from './bugs.js';
import { type Claim, disagreements, earnsFullMarks, earnsNothing, isCaught } from './claims.js';
import { rightVariants, solutionIn, stubs, submissionOf } from './samples.js';

export { knownBugs } from './bugs.js';
export { type Sample, rightVariants, submissionOf } from './samples.js';

const DECLARED_POINTS = 100;
const MAX_WHOLE_GAME_POINTS = 10;

/** One line for each thing to mend before the lab is released. */
export async function verifyLab(lab: Lab): Promise<string[]> {
  const solutions = lab.settings.languages.map((language) => solutionIn(lab, language));
  const claims = [
    ...[...solutions, ...rightVariants(lab)].map(earnsFullMarks),
    ...stubs(lab).map(earnsNothing),
  ];
  const bugs = readBugs(lab);
  const jobs = Math.min(os.availableParallelism(), claims.length + bugs.length);
  const graders = Array.from({ length: jobs }, () => new Grader(lab));
  try {
    const rubric = await graders[0].rubric();
    const problems = [...pointProblems(lab, rubric), ...staleStubs(lab), ...staleDiagrams(lab)];
    for (const bug of bugs) {
      // One change to the solution can outdate many bugs, so all of them are named.
      try {
        const claim = isCaught(lab, rubric, bug);
        if (claim) claims.push(claim);
      } catch (error) {
        if (!(error instanceof UsageError)) throw error;
        problems.push(error.message);
      }
    }
    return [...problems, ...(await testAll(claims, graders))];
  } finally {
    await Promise.all(graders.map((grader) => grader.close()));
  }
}

function pointProblems(lab: Lab, rubric: RubricRow[]): string[] {
  const where = shown(lab.dirs.tests);
  const total = totalPoints(rubric);
  const rules = totalPoints(rubric.filter(({ kind }) => kind === 'rules'));
  const wholeGames = totalPoints(rubric.filter(({ group }) => group === WHOLE_GAME));
  return [
    total !== DECLARED_POINTS &&
      `${where}: the points add up to ${total}, not ${DECLARED_POINTS}, and ${rules} of them are for rules: change a test's worth(), or the rules in lab.yml`,
    wholeGames > MAX_WHOLE_GAME_POINTS &&
      `${where}: whole games are worth ${wholeGames} points, and any bug can cost them: lower them to ${MAX_WHOLE_GAME_POINTS}`,
  ].filter((problem) => typeof problem === 'string');
}

/** In the order of the claims, whichever grader takes each. */
async function testAll(claims: Claim[], graders: Grader[]): Promise<string[]> {
  const problems: string[][] = [];
  const waiting = [...claims.entries()].reverse();
  const jobs = graders.map(async (grader) => {
    try {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [index, claim] = next;
        problems[index] = (await test(claim, grader)).map((line) => `${claim.sample.name} ${line}`);
      }
    } finally {
      waiting.length = 0;
    }
  });
  // After a fault, a grader that is still at work would start its processes again once closed.
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
  return problems.flat();
}

async function test({ sample, problemsIn }: Claim, grader: Grader): Promise<string[]> {
  const submission = submissionOf(sample);
  const sandboxed = await grader.grade(submission);
  const differences = await grader.grade(submission, { direct: true }).then(
    (direct) => disagreements(sandboxed, direct),
    (error: unknown) => {
      if (!(error instanceof LimitError)) throw error;
      return [`${error.message} outside the sandbox, where nothing limits it: make it milder`];
    },
  );
  return [...problemsIn(sandboxed), ...differences];
}
