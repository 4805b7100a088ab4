// What an instructor uploads to Gradescope: this package, cut down to one lab.
import fs from 'node:fs';
import path from 'node:path';
import type { Lab } from '../../node/lab.js';
import { ROOT, manifest } from '../../node/paths.js';
import { faultResultsJson } from '../../instructor/gradescope/results.js';
import { UsageError } from '../../engine/errors.js';
import { readText } from '../../node/files.js';
import { type ZipEntry, zipFiles } from '../../node/zip.js';

const LOCK = 'package-lock.json';

export function autograderZip(lab: Lab): Promise<Buffer> {
  if (!fs.existsSync(path.join(ROOT, LOCK))) {
    throw new UsageError(`release needs ${LOCK}, which npm leaves out of a package: use a clone`);
  }
  const compiled = filesIn('grader')
    .filter((file) => /(?<!\.test|\.d)\.ts$/.test(file) && !file.startsWith('grader/dev/'))
    .map((file) => file.replace(/^grader(.*)ts$/, 'dist$1js'));
  const labFiles = [
    ...filesIn(`solution/${lab.name}`),
    ...filesIn(`tests/${lab.name}`),
    // Intake passes over an untouched stub.
    ...filesIn(`starter/${lab.name}`).filter((file) => lab.modules.includes(path.parse(file).name)),
  ];
  const script = (name: string): ZipEntry => ({
    path: name,
    content: readText(path.join(ROOT, 'grader', 'instructor', 'gradescope', 'scripts', name)),
    mode: 0o755,
  });
  const cutDown = { ...manifest, config: { defaultLab: lab.name }, bin: undefined, scripts: {} };
  return zipFiles([
    script('setup.sh'),
    script('run_autograder'),
    { path: 'grader-failed.json', content: faultResultsJson(lab) },
    { path: 'package.json', content: JSON.stringify(cutDown, null, 2) },
    ...[LOCK, ...compiled, ...labFiles].map((file) => ({
      path: file,
      content: fs.readFileSync(path.join(ROOT, file)),
    })),
  ]);
}

/** Relative to the repository, with `/` between folders. */
function filesIn(dir: string): string[] {
  return fs
    .readdirSync(path.join(ROOT, dir), { recursive: true, encoding: 'utf8' })
    .map((name) => `${dir}/${name.replaceAll(path.sep, '/')}`)
    .filter((file) => fs.statSync(path.join(ROOT, file)).isFile());
}
