// A small working lab, for an author to change into their own.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../engine/errors.js';
import { filesUnder, readText } from '../node/files.js';
import { labNames, moduleNames } from '../node/lab.js';
import { ROOT, shown } from '../node/paths.js';
import { update } from './generated.js';

/** Its files end in .txt, so that no tool takes them for our own source or tests. */
const TEMPLATE = path.join(ROOT, 'grader', 'author', 'new-lab-template');
const AREAS = ['solution', 'tests', 'starter', 'diagrams', 'ui'];
const NAME = /^[a-z][a-z\d]*(-[a-z\d]+)*$/;
const MAX_NAME_LENGTH = 40;
/** Windows allows no file of these names. */
const RESERVED = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Writes all but the generated files, and says what it wrote. */
export function writeNewLab(name: string): string[] {
  checkName(name);
  const title = name.replace(/(^|-)(.)/g, (_, dash, first) => (dash && ' ') + first.toUpperCase());
  const filled = (text: string): string =>
    text.replaceAll('LAB_NAME', name).replaceAll('LAB_TITLE', title);
  const files = filesUnder(TEMPLATE).map((file): [string, string] => {
    const [area, base] = file.replace(/\.txt$/, '').split('/');
    return [path.join(ROOT, area, name, filled(base)), filled(readText(path.join(TEMPLATE, file)))];
  });
  return update(new Map(files));
}

function checkName(name: string): void {
  if (!NAME.test(name) || name.length > MAX_NAME_LENGTH) {
    throw new UsageError(
      `a lab's name starts with a letter, and has up to ${MAX_NAME_LENGTH} lowercase letters, digits and single hyphens, as in bank-accounts`,
    );
  }
  if (RESERVED.test(name)) throw new UsageError(`Windows allows no folder named ${name}`);
  const taken = AREAS.map((area) => path.join(ROOT, area, name)).find((dir) => fs.existsSync(dir));
  if (taken) throw new UsageError(`${shown(taken)} exists already: choose another name`);
  // `grade` tells labs apart by their modules' names.
  const rival = labNames().find((lab) => moduleNames(lab).includes(name));
  if (rival) throw new UsageError(`the lab ${rival} has a module ${name}: choose another name`);
}
