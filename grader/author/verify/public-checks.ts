import { ownerInTitle } from '../../engine/vitest/owners.js';
import { listed } from '../../engine/text.js';
import { type Lab, solutionFiles } from '../../node/lab.js';
import { shown } from '../../node/paths.js';
import { reviewProcess } from '../../student/review-process.js';
import { studentLab } from '../../student/student-lab.js';
import { explainedFully } from './claims.js';
import { membersWithoutCheck } from './members.js';
import { type Verification, found } from './verification.js';

/** Runs the public checks on the solution, as the workbench and the starter would. */
export async function verifyPublicChecks(lab: Lab): Promise<Verification> {
  const where = shown(lab.dirs.starter);
  const copy = await studentLab(lab);
  if (copy.testFiles.length === 0) {
    return found({ warnings: [`${where} has no public checks: write them in checks.test.ts`] });
  }
  const reviews = reviewProcess(copy);
  const { checks } = await reviews
    .review({ files: solutionFiles(lab), unusable: {}, notes: [] })
    .finally(() => reviews.close());
  const behavior = checks.filter(({ kind }) => kind === 'behavior');
  const failed = behavior.filter(({ passed }) => !passed);
  const unchecked = membersWithoutCheck(
    copy.model,
    behavior.flatMap(({ name }) => ownerInTitle(name, copy.model) ?? []),
  );
  return found({
    errors: [
      failed.length > 0 &&
        `${where}: the solution should pass the public checks, but fails ${explainedFully(failed)}`,
    ],
    warnings: [
      unchecked.length > 0 &&
        `${where}: no public check belongs to ${listed(unchecked, 'or')}, so students get no sign of a mistake there`,
    ],
  });
}
