import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import type { SourceFile, Submission } from '../intake/submission.js';
import type { Lab } from '../lab/lab.js';
import { ROOT, manifest } from '../lab/paths.js';
import type { Grade } from '../score/grade.js';
import { writeWhole } from '../util/files.js';

export interface Stored {
  grade: Grade;
  files: SourceFile[];
}

/**
 * Finished grades, on disk, each under a hash of all that decided it. That lets a stopped run go
 * on, notices any change, and keeps a large class out of memory.
 */
export class GradeStore {
  readonly #dir: string;
  readonly #rubric: string;

  constructor(outDir: string, lab: Lab) {
    this.#dir = path.join(outDir, '.progress');
    this.#rubric = rubricHash(lab);
  }

  keyOf(submission: Submission): string {
    return createHash('sha256')
      .update(this.#rubric)
      .update(JSON.stringify(submission))
      .digest('hex');
  }

  /** Nothing if the grade was never saved, or a power cut damaged it. */
  load(key: string): Stored | undefined {
    try {
      return JSON.parse(fs.readFileSync(path.join(this.#dir, key), 'utf8'));
    } catch {
      return undefined;
    }
  }

  save(key: string, stored: Stored): void {
    writeWhole(path.join(this.#dir, key), JSON.stringify(stored));
  }

  keepOnly(keys: Set<string | undefined>): void {
    for (const name of fs.existsSync(this.#dir) ? fs.readdirSync(this.#dir) : []) {
      if (!keys.has(name)) fs.rmSync(path.join(this.#dir, name), { force: true });
    }
  }
}

function rubricHash({ name, dirs }: Lab): string {
  const hash = createHash('sha256').update(JSON.stringify([name, manifest.dependencies]));
  const graderDir = path.join(ROOT, 'grader');
  for (const dir of [dirs.solution, dirs.tests, dirs.ui, graderDir].filter(fs.existsSync)) {
    for (const name of fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }).sort()) {
      const file = path.join(dir, name);
      const decidesNothing = dir === graderDir && name.endsWith('.test.ts');
      if (decidesNothing || path.basename(name).startsWith('.')) continue;
      if (fs.statSync(file).isFile()) hash.update(`\0${name}\0`).update(fs.readFileSync(file));
    }
  }
  return hash.digest('hex');
}
