import type { Grade } from '../../engine/feedback/grade.js';
import type { Entry, Student } from '../downloads/entry.js';
import type { Outcome } from './grade-class.js';
import type { GradeStore } from './store.js';

/** One student's line in grades.csv and in the report. */
export interface Row extends Student, Pick<Entry, 'source' | 'isLate' | 'submittedAt'> {
  /** The submission's place in the class; members of a group share it. */
  submission: number;
  /** Absent, like `resultsFile`, after a fault of the grader. */
  score?: number;
  resultsFile?: string;
  /** By class or file. */
  points: Record<string, number>;
  note: string;
}

export function rowsOf(
  outcomes: Outcome[],
  store: GradeStore,
  fileNames: Map<Student, string>,
): Row[] {
  const sourcesById = new Map<string, string[]>();
  for (const { source, students } of outcomes.map(({ entry }) => entry)) {
    for (const { id } of students) sourcesById.set(id, [...(sourcesById.get(id) ?? []), source]);
  }
  return outcomes.flatMap(({ entry, key, notes }, submission) => {
    const { source, isLate, submittedAt } = entry;
    const grade = key ? store.load(key)?.grade : undefined;
    return entry.students.map((student) => {
      const twin = sourcesById.get(student.id)!.find((other) => other !== source);
      return {
        ...student,
        ...{ source, isLate, submittedAt, submission },
        score: grade?.score,
        resultsFile: grade && fileNames.get(student),
        points: grade ? pointsByGroup(grade) : {},
        note: [...(twin ? [`The same id also submitted ${twin}.`] : []), ...notes].join(' '),
      };
    });
  });
}

function pointsByGroup({ checks }: Grade): Record<string, number> {
  const points: Record<string, number> = {};
  for (const { group, score } of checks) {
    points[group] = Number(((points[group] ?? 0) + score).toFixed(6));
  }
  return points;
}
