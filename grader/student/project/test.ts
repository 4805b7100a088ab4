// `npm test`: the public checks and the grader's rules, run by the grader's own engine. Then
// the student's own tests, which change neither the verdict nor the exit code.
import { printable } from '../../engine/text.js';
import { nodeHost } from '../../node/host.js';
import { reviewer } from '../review.js';
import { runOwnTests } from './own-tests.js';
import { lab, readOwnTests, readWork } from './project.js';
import { testReport } from './test-report.js';

export async function run(): Promise<number> {
  const [host, work] = [nodeHost(), readWork()];
  const review = await (await reviewer(host, lab))(work);
  const own = await runOwnTests(host, lab, work, readOwnTests());
  console.log(printable(testReport(lab.settings.title, review, own)));
  return review.isDone ? 0 : 1;
}
