import fs from 'node:fs';
import path from 'node:path';
import { SingleBar } from 'cli-progress';
import { UsageError } from '../engine/errors.js';
import type { Settings } from '../engine/settings.js';
import { clip, counted, printable } from '../engine/text.js';
import { canvasCsv, gradesCsv } from '../instructor/batch/csv.js';
import { type GradedEntry, gradeClass, labOfClass } from '../instructor/batch/grade-class.js';
import { OutputFolder } from '../instructor/batch/output-folder.js';
import { type Row, rosterScores, rowsOf } from '../instructor/batch/rows.js';
import { type Seat, seatsOf } from '../instructor/batch/seats.js';
import { GradeStore, type Stored } from '../instructor/batch/store.js';
import { type Download, withDownload } from '../instructor/downloads/download.js';
import type { Entry } from '../instructor/downloads/entry.js';
import { resultsJson } from '../instructor/gradescope/results.js';
import { visibilityOfTotal } from '../instructor/policy/final-score.js';
import { feedbackPage } from '../instructor/report/feedback-page.js';
import { reportPage } from '../instructor/report/write.js';
import { readAdjustments } from '../instructor/sheets/adjustments.js';
import { gradebookCsv } from '../instructor/sheets/gradebook.js';
import { type Roster, readRoster } from '../instructor/sheets/roster.js';
import { someOf } from '../node/intake/names.js';
import { Grader } from '../node/grader.js';
import { defaultJobs } from '../node/jobs.js';
import { type Lab, loadLab } from '../node/lab.js';

interface Options {
  out: string;
  lab?: string;
  jobs?: string;
  roster?: string;
  adjustments?: string;
}

/** All that is read and checked before anything is graded or written. */
interface Plan {
  lab: Lab;
  download: Download;
  seats: Seat[];
  roster?: Roster;
  /** The files for the whole class. */
  summaries: string[];
  /** The user's own files that were read. */
  inputs: string[];
  /** Printed last, where they are seen. */
  warnings: string[];
}

export async function batch(classPath: string, options: Options): Promise<void> {
  const { jobs = String(defaultJobs()) } = options;
  if (!/^[1-9]\d*$/.test(jobs)) {
    throw new UsageError(`--jobs must be a whole number from 1 up, not "${jobs}"`);
  }
  const named = options.lab === undefined ? undefined : loadLab(options.lab);
  const out = new OutputFolder(options.out);
  out.refuseIfClass(classPath);
  await withDownload(
    classPath,
    (folder) => out.isAllOf(folder),
    async (download) => {
      out.refuseIfInSubmission(download.entries);
      const lab = await labOfClass(download, named);
      out.refuseIfForAnotherLab(lab.name);
      const plan = planOf(download, lab, options);
      await out.writing(filesOf(plan), plan.inputs, () => carryOut(plan, out, Number(jobs)));
    },
  );
}

function planOf(download: Download, lab: Lab, options: Options): Plan {
  const { settings } = lab;
  const warnings = settingsWarnings(settings, download);
  const warn = (message: string): void => void warnings.push(message);
  const usual = path.join(options.out, 'adjustments.csv');
  const adjustmentsFile = options.adjustments ?? (fs.existsSync(usual) ? usual : undefined);
  const adjustments =
    adjustmentsFile === undefined ? [] : readAdjustments(adjustmentsFile, settings.total, warn);
  const roster = options.roster === undefined ? undefined : readRoster(options.roster, settings);
  if (roster) warnings.push(...rosterWarnings(roster, settings));
  const seats = seatsOf(download.entries, {
    settings,
    roster: roster?.students,
    adjustments,
    warn,
  });
  const isFromCanvas = seats.some(({ entry, student }) => entry && student.idIssuer === 'Canvas');
  const summaries = [
    'grades.csv',
    ...(roster ? ['gradebook.csv'] : []),
    ...(isFromCanvas ? ['canvas.csv'] : []),
    'report.html',
  ];
  const inputs = [adjustmentsFile, options.roster].filter((file) => file !== undefined);
  return { lab, download, seats, roster, summaries, inputs, warnings };
}

function settingsWarnings(
  { late, attempts, visibility }: Settings,
  { format }: Download,
): string[] {
  return [
    late &&
      !late.due &&
      'lab.yml has no late.due, so only a student with a due in the adjustments can be late.',
    visibilityOfTotal(Object.values(visibility)) !== 'visible' &&
      'feedback/ leaves out the hidden checks and the final score. To release them, remove visibility from lab.yml and run this again.',
    attempts?.limit &&
      format === 'Gradescope export' &&
      "batch grades each student's active submission, even one that was past the limit on attempts.",
    format === 'anonymous Canvas download' &&
      'There is no canvas.csv: an anonymous download has no ids that Canvas can match.',
  ].filter((warning) => typeof warning === 'string');
}

function rosterWarnings(
  { sheet, column, pointsPossible }: Roster,
  { title, total }: Settings,
): string[] {
  if (column === undefined)
    return [`${sheet.file} has no column named "${title}", so gradebook.csv adds one.`];
  if (pointsPossible === undefined || pointsPossible === total) return [];
  return [
    `${sheet.file} has this lab out of ${pointsPossible}, but the scores are out of ${total}. Set total in lab.yml before you import them.`,
  ];
}

function filesOf({ seats, summaries }: Plan): string[] {
  return [
    ...summaries,
    ...seats.map(feedbackFile),
    ...seats.filter(({ entry }) => entry).map(resultsFile),
  ];
}

const resultsFile = ({ stem }: Seat): string => `results/${stem}.json`;
const feedbackFile = ({ stem }: Seat): string => `feedback/${stem}.html`;

async function carryOut(plan: Plan, out: OutputFolder, jobs: number): Promise<void> {
  const { lab, seats, roster, summaries, warnings } = plan;
  const { entries, format, paperwork } = plan.download;
  const { settings } = lab;
  console.log(`${settings.title}: ${counted(entries.length, 'submission')} in this ${format}.`);
  if (paperwork.length > 0) console.log(`Not submissions: ${someOf(paperwork, 20)}.`);
  console.log('If you stop this, the same command finishes the rest.');

  const store = new GradeStore(out.dir, lab);
  const retired = out.retireAllBut(filesOf(plan));
  const writeOwnFiles = (entry: Entry | undefined, stored?: Stored): void => {
    for (const seat of seats.filter((each) => each.entry === entry)) {
      if (stored) out.write(resultsFile(seat), resultsJson(stored.grade, seat));
      else out.retire(resultsFile(seat));
      out.write(feedbackFile(seat), feedbackPage(seat, stored, settings));
    }
  };
  const progress = startProgress(entries.length);
  const graded = await gradeClass(entries, {
    ...{ lab, store, jobs, newGrader: () => new Grader(lab) },
    onGraded: (entry, stored) => (writeOwnFiles(entry, stored), progress.increment()),
  }).finally(() => progress.stop());
  writeOwnFiles(undefined);

  const rows = rowsOf(seats, graded, store);
  out.write('grades.csv', gradesCsv(rows, settings));
  if (summaries.includes('canvas.csv')) out.write('canvas.csv', canvasCsv(rows, settings));
  if (roster) {
    const { scores, undecided } = rosterScores(seats, rows);
    out.write('gradebook.csv', gradebookCsv(roster, scores, settings));
    for (const { id } of undecided) {
      warnings.push(
        `${id}: their submissions have different scores, so their gradebook cell is unchanged.`,
      );
    }
  }
  out.write('report.html', reportPage({ settings, rows, graded, store, warnings }));

  console.log(`Wrote results/, feedback/, ${someOf(summaries, summaries.length)} in ${out.dir}.`);
  if (retired.length > 0)
    console.log(`Moved ${counted(retired.length, 'file')} of an earlier run to stale/.`);
  conclude(graded, rows, warnings);
}

function startProgress(total: number): SingleBar {
  const format = '{bar} {value}/{total} done';
  // Left off, line wrapping would stay off in the terminal after a Ctrl-C.
  const bar = new SingleBar({ format, noTTYOutput: true, notTTYSchedule: 5000, linewrap: true });
  bar.start(total, 0);
  return bar;
}

function conclude(graded: GradedEntry[], rows: Row[], warnings: string[]): void {
  const reused = graded.filter(({ wasReused }) => wasReused).length;
  const faults = graded.filter(({ key }) => !key);
  const flagged = rows.filter(({ isFlagged }) => isFlagged).length;
  const missing = rows.filter(({ submission }) => submission === undefined).length;
  console.log(
    `${graded.length - reused - faults.length} graded now, ${reused} the same as work already graded.`,
  );
  if (missing > 0) console.log(`${counted(missing, 'student')} on the roster with no submission.`);
  if (flagged > 0) console.log(`${counted(flagged, 'row')} with a note for you to read.`);
  for (const warning of warnings) console.log(`! ${printable(warning)}`);
  if (faults.length === 0) return;
  for (const { entry, fault } of faults)
    console.error(printable(`${entry.source}: ${clip(fault!, 300)}`));
  throw new Error(
    `Left blank: ${counted(faults.length, 'submission')}. The same command tries again.`,
  );
}
