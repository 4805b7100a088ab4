// `npm test`: the public checks and the grader's rules, run by the grader's own engine.
import { printable } from '../../engine/text.js';
import { nodeHost } from '../../node/host.js';
import { reviewer } from '../review.js';
import { lab, readWork } from './project.js';
import { testReport } from './test-report.js';

export async function run(): Promise<number> {
  const review = await (await reviewer(nodeHost(), lab))(readWork());
  console.log(printable(testReport(lab.settings.title, review)));
  return review.isDone ? 0 : 1;
}
