import { createHash } from 'node:crypto';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { feedbackForStaff } from '../../engine/feedback/summary.js';
import type { Settings } from '../../engine/settings.js';
import type { GradedEntry } from '../batch/grade-class.js';
import { type Row, byGroup } from '../batch/rows.js';
import type { GradeStore, Stored } from '../batch/store.js';
import { ASSETS_DIR, readAssets } from './assets.js';
import type { ClassData, Detail } from './data.js';
import { type Sighting, sightingOf, topicsOf } from './topics.js';

interface GradedClass {
  settings: Settings;
  rows: Row[];
  graded: GradedEntry[];
  store: GradeStore;
  warnings: string[];
}

/** The page a submission at a time, so that a class of any size fits in memory. */
export function* reportPage({
  settings,
  rows,
  graded,
  store,
  warnings,
}: GradedClass): Generator<string> {
  const [head, tail] = emptyPage().split('<!-- data -->');
  yield head;
  const sightings: Sighting[] = [];
  let [withCode, groupMaximums] = [0, {}];
  for (const [submission, { key }] of graded.entries()) {
    if (!key) continue;
    const stored = store.reload(key);
    yield jsonElement(`submission-${submission}`, detailOf(stored));
    groupMaximums = byGroup(stored.grade, 'maxScore');
    if (stored.files.length === 0) continue;
    withCode++;
    sightings.push(...stored.grade.causes.map((cause) => sightingOf(cause, submission)));
  }
  const { title, total: maxScore } = settings;
  yield jsonElement('class', {
    title,
    maxScore,
    groupMaximums,
    rows,
    warnings,
    withCode,
    topics: topicsOf(sightings),
  });
  yield tail;
}

function emptyPage(): string {
  const entryPoints = [path.join(ASSETS_DIR, 'page.ts')];
  const [{ text: script }] = buildSync({
    entryPoints,
    bundle: true,
    minify: true,
    write: false,
  }).outputFiles;
  const hash = createHash('sha256').update(script).digest('base64');
  return readAssets('page.html')
    .replace('SCRIPT_HASH', hash)
    .replace(
      '<!-- style -->',
      () => `<style>${readAssets('shared.css', 'page.css', 'roster.css')}</style>`,
    )
    .replace('<!-- script -->', () => `<script>${script}</script>`);
}

function detailOf({ grade, files }: Stored): Detail {
  return {
    notes: grade.notes,
    causes: grade.causes,
    failed: grade.checks
      .filter(({ passed }) => !passed)
      .map((check) => ({
        name: check.name,
        score: check.score,
        maxScore: check.maxScore,
        feedback: feedbackForStaff(grade, check),
      })),
    passed: grade.checks.filter(({ passed }) => passed).map(({ name }) => name),
    files: files.map(({ path, text }) => ({ path, text })),
  };
}

// With no `<` left in it, nothing that a student wrote can end the element.
function jsonElement(id: string, data: ClassData | Detail): string {
  const json = JSON.stringify(data).replaceAll('<', '\\u003c');
  return `<script type="application/json" id="${id}">${json}</script>\n`;
}
