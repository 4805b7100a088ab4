import { Grader } from '../node/grader.js';
import { readSubmission } from '../node/intake/index.js';
import { resultsJson } from '../instructor/gradescope/results.js';
import { terminalReport } from '../node/terminal.js';
import { writeWhole } from '../node/files.js';

export async function grade(
  paths: string[],
  options: { lab?: string; out?: string },
): Promise<void> {
  const { lab, submission } = await readSubmission(paths, options.lab);
  const grader = new Grader(lab);
  const result = await grader.grade(submission).finally(() => grader.close());
  if (options.out !== undefined) writeWhole(options.out, resultsJson(result));
  console.log(terminalReport(result));
}
