import { createHash } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import type { Lab } from '../../node/lab.js';
import { ROOT } from '../../node/paths.js';
import { writeWhole } from '../../node/files.js';
import type { Outcome } from '../batch/grade-class.js';
import type { Row } from '../batch/rows.js';
import type { GradeStore, Stored } from '../batch/store.js';
import type { ClassData, Detail } from './data.js';

const SOURCE_DIR = path.join(ROOT, 'grader', 'instructor', 'report');

/** Writes the page a submission at a time, so that a class of any size fits in memory. */
export function writeReport(
  file: string,
  { settings }: Lab,
  rows: Row[],
  outcomes: Outcome[],
  store: GradeStore,
): void {
  const data: ClassData = {
    title: settings.title,
    maxScore: settings.total,
    rows,
    checks: [],
    attempts: 0,
  };
  const [head, tail] = emptyPage().split('<!-- data -->');
  const partial = `${file}.partial`;
  writeWhole(partial, head);
  for (const [index, { key }] of outcomes.entries()) {
    const stored = key && store.load(key);
    if (!stored) continue;
    fs.appendFileSync(partial, jsonElement(`submission-${index}`, detailOf(stored)));
    if (stored.files.length === 0) continue;
    data.attempts++;
    for (const [place, { name, hint, maxScore, passed }] of stored.grade.checks.entries()) {
      data.checks[place] ??= { name, hint, maxScore, failedBy: [] };
      if (!passed) data.checks[place].failedBy.push(index);
    }
  }
  fs.appendFileSync(partial, jsonElement('class', data) + tail);
  fs.renameSync(partial, file);
}

function emptyPage(): string {
  const read = (name: string): string => fs.readFileSync(path.join(SOURCE_DIR, name), 'utf8');
  const entryPoints = [path.join(SOURCE_DIR, 'page.ts')];
  const [{ text: script }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const hash = createHash('sha256').update(script).digest('base64');
  return read('page.html')
    .replace('SCRIPT_HASH', hash)
    .replace('<!-- style -->', () => `<style>${read('page.css')}${read('roster.css')}</style>`)
    .replace('<!-- script -->', () => `<script>${script}</script>`);
}

function detailOf({ grade, files }: Stored): Detail {
  return {
    notes: grade.notes,
    failed: grade.checks
      .filter(({ passed }) => !passed)
      .map(({ name, score, maxScore, feedback }) => ({ name, score, maxScore, feedback })),
    passed: grade.checks.filter(({ passed }) => passed).map(({ name }) => name),
    files: files.map(({ path, text }) => ({ path, text })),
  };
}

// With no `<` left in it, nothing that a student wrote can end the element.
function jsonElement(id: string, data: ClassData | Detail): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>\n`;
}
