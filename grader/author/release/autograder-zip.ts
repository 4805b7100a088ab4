// What an instructor uploads to Gradescope: this package, cut down to grading one lab.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../engine/errors.js';
import { faultResultsJson } from '../../instructor/gradescope/results.js';
import { filesUnder, readText } from '../../node/files.js';
import type { Lab } from '../../node/lab.js';
import { ROOT, manifest } from '../../node/paths.js';
import { type ZipEntry, zipFiles } from '../../node/zip.js';
import { solutionIn } from '../verify/samples.js';

const LOCK = 'package-lock.json';
/** Under grader/. */
const FOR_GRADING = /^(cli\.ts|commands\/grade\.ts|(engine|node|instructor|suite|dom)\/)/;
/** Under the lab's tests. */
const FOR_AUTHORS = /^(right\/|(bugs\.yml|survivors\.yml|unscored\.test\.ts)$)/;

export function autograderZip(lab: Lab): Promise<Buffer> {
  if (!fs.existsSync(path.join(ROOT, LOCK))) {
    throw new UsageError(`release needs ${LOCK}, which npm leaves out of a package: use a clone`);
  }
  const compiled = filesUnder(path.join(ROOT, 'grader'))
    .filter((name) => FOR_GRADING.test(name) && /(?<!\.test|\.d)\.ts$/.test(name))
    .map((name) => name.replace(/ts$/, 'js'));
  const inLab = (area: keyof Lab['dirs'], isWanted: (name: string) => boolean): ZipEntry[] =>
    copies(lab.dirs[area], filesUnder(lab.dirs[area]).filter(isWanted), `${area}/${lab.name}`);
  const carried = [
    ...copies(path.join(ROOT, 'dist'), compiled, 'dist'),
    ...inLab('solution', () => true),
    ...inLab('tests', (name) => !FOR_AUTHORS.test(name)),
    // Intake passes over an untouched stub.
    ...inLab('starter', (name) => lab.modules.includes(path.parse(name).name)),
  ];
  return zipFiles([
    script('setup.sh'),
    script('run_autograder'),
    { path: 'grader-failed.json', content: faultResultsJson(lab) },
    { path: 'package.json', content: cutDownManifest(lab, carried) },
    { path: LOCK, content: fs.readFileSync(path.join(ROOT, LOCK)) },
    ...uploadableSolution(lab).map((entry) => ({ ...entry, path: `self-test/${entry.path}` })),
    ...carried,
  ]);
}

/** The solution as a student would submit it: in a language that the lab accepts. */
export function uploadableSolution(lab: Lab): ZipEntry[] {
  const { files } = solutionIn(lab, lab.settings.languages.includes('ts') ? 'ts' : 'js');
  return Object.entries(files).map(([path, content]) => ({ path, content }));
}

/** `npm ci` installs from the lock only what this asks for: the packages that the files name. */
function cutDownManifest(lab: Lab, carried: ZipEntry[]): string {
  const code = carried.map(({ content }) => Buffer.from(content).toString()).join('\n');
  const isNamed = (name: string): boolean => new RegExp(`['"]${name}['"/]`).test(code);
  const dependencies = Object.entries(manifest.dependencies).filter(([name]) => isNamed(name));
  const cutDown = {
    ...manifest,
    config: { defaultLab: lab.name },
    bin: undefined,
    scripts: {},
    dependencies: Object.fromEntries(dependencies),
    devDependencies: undefined,
  };
  return JSON.stringify(cutDown, null, 2);
}

function copies(dir: string, names: string[], target: string): ZipEntry[] {
  return names.map((name) => ({
    path: `${target}/${name}`,
    content: fs.readFileSync(path.join(dir, name)),
  }));
}

function script(name: string): ZipEntry {
  const file = path.join(ROOT, 'grader', 'instructor', 'gradescope', 'scripts', name);
  return { path: name, content: readText(file), mode: 0o755 };
}
