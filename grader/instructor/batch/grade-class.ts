import { assemble } from '../../node/intake/assemble.js';
import { likeliestLab, scanForAnyLab } from '../../node/intake/index.js';
import type { Scan } from '../../node/intake/scan.js';
import { STAFF_WORDS, type Submission } from '../../engine/submission.js';
import type { Lab } from '../../node/lab.js';
import type { Grade } from '../../engine/feedback/grade.js';
import { UsageError, messageOf } from '../../engine/errors.js';
import { clip } from '../../engine/text.js';
import type { Entry } from '../downloads/entry.js';
import type { GradeStore } from './store.js';

const LAB_SAMPLE_SIZE = 25;

export interface Outcome {
  entry: Entry;
  /** The grade's key in the store. There is none after a fault of the grader. */
  key?: string;
  wasReused: boolean;
  /** What needs a person. */
  notes: string[];
}

interface Job {
  grade(submission: Submission): Promise<Grade>;
  close(): Promise<void>;
}

export interface ClassRun {
  lab: Lab;
  store: GradeStore;
  jobs: number;
  newGrader: () => Job;
  onOutcome: (outcome: Outcome, grade: Grade | undefined) => void;
}

/** One lab for the whole class, so that a student who sent the wrong one is not graded on it. */
export async function labOfClass(entries: Entry[]): Promise<Lab> {
  const sample: Scan[] = [];
  for (const { items } of entries) {
    // A fault here is met again, and reported, when the entry is graded.
    const scan = await scanForAnyLab(items).catch(() => undefined);
    if (scan?.found.length && sample.push(scan) === LAB_SAMPLE_SIZE) break;
  }
  return likeliestLab(sample);
}

/** An outcome for each entry, in their order. */
export async function gradeClass(entries: Entry[], run: ClassRun): Promise<Outcome[]> {
  const outcomes: Outcome[] = [];
  const waiting = [...entries.entries()].reverse();
  const work = async (): Promise<void> => {
    // A run with nothing new to grade starts no grader.
    let grader: Job | undefined;
    const grade: Job['grade'] = (submission) => (grader ??= run.newGrader()).grade(submission);
    try {
      for (let next = waiting.pop(); next; next = waiting.pop()) {
        const [index, entry] = next;
        const [outcome, result] = await gradeEntry(entry, run, grade);
        outcomes[index] = outcome;
        run.onOutcome(outcome, result);
      }
    } finally {
      waiting.length = 0;
      await grader?.close();
    }
  };
  const jobs = Array.from({ length: Math.min(run.jobs, entries.length) }, work);
  await Promise.allSettled(jobs);
  await Promise.all(jobs);
  run.store.finish(outcomes.map(({ key }) => key));
  return outcomes;
}

async function gradeEntry(
  entry: Entry,
  { lab, store }: ClassRun,
  gradeAfresh: Job['grade'],
): Promise<[Outcome, Grade?]> {
  try {
    const submission = assemble(await scanForAnyLab(entry.items), lab);
    const key = store.keyOf(submission);
    const stored = store.load(key);
    const grade = stored?.grade ?? (await gradeAfresh(submission));
    if (!stored) store.save(key, { grade, files: submission.files });
    const doubts = submission.notes.flatMap(({ kind }) => STAFF_WORDS[kind] ?? []);
    const notes = [...new Set([...entry.notes, ...grade.flags, ...doubts])];
    return [{ entry, key, wasReused: Boolean(stored), notes }, grade];
  } catch (error) {
    // A mistake in the lab's settings, or a full disk, would fail every other student too.
    if (error instanceof UsageError) throw error;
    const fault = `Not graded, because the grader failed: ${clip(messageOf(error), 300)}`;
    return [{ entry, wasReused: false, notes: [...entry.notes, fault] }];
  }
}
