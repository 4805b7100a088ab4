import { verifyAloud } from '../author/verify/report.js';
import { selectLabs } from '../node/lab.js';

export async function verify(options: { lab?: string }): Promise<void> {
  if (!(await verifyAloud(selectLabs(options.lab)))) process.exitCode = 1;
}
