import { selectLabs } from '../node/lab.js';
import { printable } from '../engine/text.js';
import { verifyLab } from '../author/verify/index.js';

export async function verify(options: { lab?: string }): Promise<void> {
  for (const lab of selectLabs(options.lab)) {
    console.log(`${lab.name}: grading the solution, right variants, known bugs and stubs…`);
    const problems = await verifyLab(lab);
    for (const problem of problems) console.error(printable(problem));
    console.log(`${lab.name}: ${problems.length > 0 ? `${problems.length} to mend` : 'verified'}`);
    if (problems.length > 0) process.exitCode = 1;
  }
}
