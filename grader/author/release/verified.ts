// Remembers that a lab has verified, so that `release` need not do it again.
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { filesIn, filesUnder, foldersUpFrom, writeWhole } from '../../node/files.js';
import type { Lab } from '../../node/lab.js';
import { findPackage } from '../../node/manifest.js';
import { LABS_ROOT, ROOT } from '../../node/paths.js';
import { TEST_FILE } from './autograder-zip.js';
import { filesOfPackage, needsOf } from './test-needs.js';

/** A hash of all that decides whether the lab verifies: the lab, the kit, Node and the packages. */
export async function fingerprintOf(lab: Lab): Promise<string> {
  const under = (dir: string): string[] => filesUnder(dir).map((name) => path.join(dir, name));
  const tests = [lab.dirs.tests, lab.dirs.starter].flatMap((dir) => filesIn(dir, TEST_FILE));
  const { helpers, packageFolders } = await needsOf(lab, tests);
  const files = [
    ...Object.values(lab.dirs).flatMap(under),
    ...helpers,
    ...packageFolders.flatMap((dir) => filesOfPackage(dir).map((name) => path.join(dir, name))),
    ...under(path.join(ROOT, 'grader')),
    ...[ROOT, LABS_ROOT].flatMap((root) => under(path.join(root, 'ui', 'shared'))),
    // npm lists here what it has installed.
    ...[ROOT, LABS_ROOT]
      .flatMap(foldersUpFrom)
      .map((dir) => path.join(dir, 'node_modules', '.package-lock.json'))
      .filter((file) => fs.existsSync(file)),
  ];
  const hash = createHash('sha256').update(process.version);
  for (const file of files) hash.update(`\0${file}\0`).update(fs.readFileSync(file));
  return hash.digest('hex');
}

export function hasVerified(lab: Lab, fingerprint: string): boolean {
  const file = recordOf(lab);
  return fs.existsSync(file) && fs.readFileSync(file, 'utf8') === fingerprint;
}

/** With no fingerprint, it records that the lab has not verified. */
export function recordVerified(lab: Lab, fingerprint: string | undefined): void {
  try {
    writeWhole(recordOf(lab), fingerprint ?? '');
  } catch {
    // Where the packages are read-only, `release` only has to verify again.
  }
}

/** In node_modules/.cache, where tools keep what may be lost, and which git never sees. */
function recordOf(lab: Lab): string {
  const packages = path.dirname(findPackage('esbuild', LABS_ROOT) ?? findPackage('esbuild', ROOT)!);
  return path.join(packages, '.cache', 'classlab', `${lab.name}.verified`);
}
