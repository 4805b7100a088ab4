import os from 'node:os';
import path from 'node:path';
import { SingleBar } from 'cli-progress';
import { canvasCsv, gradesCsv } from '../instructor/batch/csv.js';
import { resultFileNames } from '../instructor/batch/file-names.js';
import { type Outcome, gradeClass, labOfClass } from '../instructor/batch/grade-class.js';
import { writeReport } from '../instructor/report/write.js';
import { type Roster, withRoster } from '../instructor/downloads/roster.js';
import { type Row, rowsOf } from '../instructor/batch/rows.js';
import { retire, retireResults } from '../instructor/batch/stale.js';
import { GradeStore } from '../instructor/batch/store.js';
import { Grader } from '../node/grader.js';
import { shortPath } from '../node/intake/names.js';
import { type Lab, loadLab } from '../node/lab.js';
import { resultsJson } from '../instructor/gradescope/results.js';
import type { Grade } from '../engine/feedback/grade.js';
import { UsageError } from '../engine/errors.js';
import { writeWhole } from '../node/files.js';
import { listed } from '../engine/text.js';

interface Options {
  out: string;
  lab?: string;
  jobs?: string;
}

export async function batch(classPath: string, options: Options): Promise<void> {
  const { out, jobs = String(os.availableParallelism()) } = options;
  if (!/^[1-9]\d*$/.test(jobs)) {
    throw new UsageError(`--jobs must be a whole number from 1 up, not "${jobs}"`);
  }
  const named = options.lab === undefined ? undefined : loadLab(options.lab);
  await withRoster(classPath, out, async (roster) =>
    gradeRoster(roster, named ?? (await labOfClass(roster.entries)), out, Number(jobs)),
  );
}

async function gradeRoster(roster: Roster, lab: Lab, out: string, jobs: number): Promise<void> {
  const { entries, format, paperwork } = roster;
  console.log(`${lab.settings.title}: ${counted(entries.length, 'submission')} in a ${format}.`);
  if (paperwork.length > 0) console.log(`Not submissions: ${listed(paperwork.map(shortPath))}.`);
  console.log('If you stop this, the same command finishes the rest.');

  const store = new GradeStore(out, lab);
  const fileNames = resultFileNames(entries);
  const retired = retireResults(out, [...fileNames.values()]);
  const progress = startProgress(entries.length);
  const onOutcome = ({ entry }: Outcome, grade: Grade | undefined): void => {
    for (const student of entry.students) {
      const file = path.join('results', fileNames.get(student)!);
      if (grade) writeWhole(path.join(out, file), resultsJson(grade));
      else retire(out, file);
    }
    progress.increment();
  };
  const run = { lab, store, jobs, newGrader: () => new Grader(lab), onOutcome };
  const outcomes = await gradeClass(entries, run).finally(() => progress.stop());

  const rows = rowsOf(outcomes, store, fileNames);
  const forCanvas = rows.some(({ canvasId }) => canvasId);
  writeReport(path.join(out, 'report.html'), lab, rows, outcomes, store);
  writeWhole(path.join(out, 'grades.csv'), gradesCsv(rows, lab.settings));
  if (forCanvas) writeWhole(path.join(out, 'canvas.csv'), canvasCsv(rows, lab.settings));
  else retire(out, 'canvas.csv');

  console.log(
    `Wrote results/, grades.csv${forCanvas ? ', canvas.csv' : ''} and report.html in ${out}.`,
  );
  if (format === 'Canvas download' && !forCanvas) {
    console.log('There is no canvas.csv: an anonymous download has no ids that Canvas can match.');
  }
  if (retired > 0) console.log(`Moved ${counted(retired, 'result')} of absent students to stale/.`);
  conclude(outcomes, rows);
}

function startProgress(total: number): SingleBar {
  const format = '{bar} {value}/{total} done';
  // Left off, line wrapping would stay off in the terminal after a Ctrl-C.
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true });
  bar.start(total, 0);
  return bar;
}

function conclude(outcomes: Outcome[], rows: Row[]): void {
  const reused = outcomes.filter(({ wasReused }) => wasReused).length;
  const faults = outcomes.filter(({ key }) => !key).length;
  const noted = rows.filter(({ note }) => note).length;
  const fresh = outcomes.length - reused - faults;
  console.log(`${fresh} graded now, ${reused} the same as work already graded.`);
  if (noted > 0) console.log(`${counted(noted, 'row')} with a note for you to read.`);
  if (faults > 0) {
    throw new Error(`Left blank: ${counted(faults, 'submission')}. The same command tries again.`);
  }
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}
