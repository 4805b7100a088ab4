// `npm run submit`: zips the student's files, and nothing else.
import fs from 'node:fs';
import path from 'node:path';
import { messageOf } from '../../engine/errors.js';
import { writeWhole } from '../../node/files.js';
import { listed } from '../../engine/text.js';
import { zipFiles } from '../../node/zip.js';
import { inProject, isUntouched, readWork, sourcesOf } from './project.js';

async function submit(): Promise<void> {
  const { files, unusable } = readWork();
  // Part of the work earns part of the marks, but only the student can choose between two files.
  const isInDoubt = Object.keys(unusable).some((module) => sourcesOf(module).length > 0);
  if (isInDoubt || files.length === 0)
    throw new Error(
      Object.values(unusable)
        .map(({ text }) => text)
        .join('\n'),
    );
  const entries = files.map((file) => ({
    path: path.basename(file.path),
    content: fs.readFileSync(inProject(file.path)),
  }));
  writeWhole(inProject('submission.zip'), await zipFiles(entries));
  for (const reason of Object.values(unusable)) console.log(`Warning: ${reason.text}`);
  for (const file of files.filter(isUntouched)) {
    console.log(`Warning: ${file.path} is still as it was given. Did you save your work?`);
  }
  console.log(`Wrote submission.zip, with ${listed(entries.map((entry) => entry.path))}.`);
  console.log('Nothing has been sent yet: upload that file, as the handout says.');
}

await submit().catch((error) => {
  console.error(`${messageOf(error)}\nNo new submission.zip was written.`);
  process.exitCode = 1;
});
