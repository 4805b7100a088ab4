import path from 'node:path';
import { handoutFiles } from '../author/handout/files.js';
import { selectLabs } from '../node/lab.js';
import { autograderZip } from '../author/release/autograder-zip.js';
import { starterZip } from '../author/release/starter-zip.js';
import { writeWhole } from '../node/files.js';
import { printable } from '../engine/text.js';
import { verify } from './verify.js';

export async function release(options: { lab?: string; out: string }): Promise<void> {
  // Made first, since a missing file shows in a second and verifying takes minutes.
  const files = new Map<string, string | Uint8Array>();
  for (const lab of selectLabs(options.lab)) {
    files.set(`${lab.name}-starter.zip`, await starterZip(lab));
    files.set(`${lab.name}-autograder.zip`, await autograderZip(lab));
    const handout = handoutFiles(lab)['handout.html'];
    if (handout) files.set(`${lab.name}-handout.html`, handout);
  }
  await verify(options);
  if (process.exitCode) return console.error('Nothing was released.');

  for (const [name, content] of files) {
    writeWhole(path.join(options.out, name), content);
    console.log(`Wrote ${printable(path.join(options.out, name))}`);
  }
  console.log(
    'An autograder zip holds the answers. Students get only the starter and the handout.',
  );
}
