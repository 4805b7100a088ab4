import path from 'node:path';
import { type ReleaseFile, releaseFiles } from '../author/release/release-files.js';
import { verifyAloud } from '../author/verify/report.js';
import { printable } from '../engine/text.js';
import { writeWhole } from '../node/files.js';
import { selectLabs } from '../node/lab.js';

export async function release(options: { lab?: string; out: string }): Promise<void> {
  const labs = selectLabs(options.lab);
  // Made first, since a missing file shows in seconds and verifying takes far longer.
  const files: ReleaseFile[] = [];
  for (const lab of labs) files.push(...(await releaseFiles(lab)));
  if (!(await verifyAloud(labs))) {
    console.error('Nothing was released.');
    process.exitCode = 1;
    return;
  }
  for (const { name, content, holdsAnswers } of files) {
    const file = path.join(options.out, name);
    writeWhole(file, content);
    console.log(
      printable(`Wrote ${file}${holdsAnswers ? ' (staff only: it holds the answers)' : ''}`),
    );
  }
}
