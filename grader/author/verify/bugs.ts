// A lab's known bugs: small edits to the solution, each with the check that must catch it.
import fs from 'node:fs';
import path from 'node:path';
import MagicString from 'magic-string';
import * as v from 'valibot';
import type { Lab } from '../../node/lab.js';
import { shown } from '../../node/paths.js';
import { UsageError } from '../../engine/errors.js';
import { readYaml } from '../../node/yaml.js';
import { clip } from '../../engine/text.js';
import { type Sample, solutionIn } from './samples.js';

const text = v.pipe(v.string(), v.nonEmpty('it is empty'));
const edit = v.strictObject({ replace: text, with: v.string() });
const edits = v.pipe(v.array(edit), v.nonEmpty('it is empty'));
const entry = v.strictObject({ name: text, file: text, edits, caughtBy: text });

export type Bug = v.InferOutput<typeof entry>;

export function readBugs(lab: Lab): Bug[] {
  const file = bugsFile(lab);
  if (!fs.existsSync(file)) return [];
  const entries = readYaml(file, v.array(v.unknown(), 'it must be a list of bugs'), []);
  return entries.map((item, index) => {
    const result = v.safeParse(entry, item);
    if (result.success) return result.output;
    const [issue] = result.issues;
    const bug = labelOf(lab, (item as Partial<Bug> | null)?.name ?? `number ${index + 1}`);
    const mistake = issue.received === 'undefined' ? 'is missing' : `is wrong (${issue.message})`;
    throw new UsageError(`${bug}: ${v.getDotPath(issue) ?? 'the entry'} ${mistake}`);
  });
}

/** The solution with this bug in it. Throws a UsageError if the edits no longer fit. */
export function withBug(lab: Lab, bug: Bug): Sample {
  const name = labelOf(lab, bug.name);
  const { files } = solutionIn(lab, 'ts');
  if (!Object.hasOwn(files, bug.file)) {
    throw new UsageError(`${name}: the solution has no file ${bug.file}`);
  }
  const source = files[bug.file];
  const placed = bug.edits.map((edit) => {
    const count = source.split(edit.replace).length - 1;
    if (count === 1) return { ...edit, start: source.indexOf(edit.replace) };
    const quoted = JSON.stringify(clip(edit.replace, 60));
    throw new UsageError(`${name}: ${quoted} occurs ${count} times in ${bug.file}, not once`);
  });

  const edited = new MagicString(source);
  let done = 0;
  for (const edit of placed.sort((a, b) => a.start - b.start)) {
    if (edit.start < done) throw new UsageError(`${name}: two of its edits overlap`);
    done = edit.start + edit.replace.length;
    edited.update(edit.start, done, edit.with);
  }
  return { name, files: { ...files, [bug.file]: edited.toString() } };
}

/** The files of every known bug. */
export function knownBugs(lab: Lab): Sample[] {
  return readBugs(lab).map((bug) => withBug(lab, bug));
}

function bugsFile(lab: Lab): string {
  return path.join(lab.dirs.tests, 'bugs.yml');
}

function labelOf(lab: Lab, bugName: string): string {
  return `${shown(bugsFile(lab))}, "${bugName}"`;
}
