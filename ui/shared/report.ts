// What the server knows about the student's code. It travels to the guide as JSON in the page.

export const REPORT_ID = 'lab-report';

export interface Report {
  title: string;
  files: ServedFile[];
  /** Why the code cannot load, as far as reading it tells. */
  problems: Problem[];
  checklist: ClassProgress[];
}

export interface ServedFile {
  /** Where the browser gets the compiled file, and so what stack traces call it. */
  url: string;
  /** What the student calls it. */
  name: string;
  text: string;
  origins: Origins;
}

/** For each compiled line: the columns (from 0) at which a line of the source takes over. */
export type Origins = [column: number, sourceLine: number][][];

export interface Problem {
  title: string;
  detail?: string;
  advice?: string;
  place?: Place;
}

export interface Place {
  file: string;
  line: number;
}

export interface ClassProgress {
  name: string;
  file: string;
  members: MemberProgress[];
}

export interface MemberProgress {
  /** As a reader knows it: `#name`, `get size`, `draw()`. */
  label: string;
  done: boolean;
  /** What is amiss, where it is more than not written yet. */
  note?: string;
}

/** The student's line for a position (both from 1) in the compiled file. */
export function sourceLine(origins: Origins, line: number, column: number): number | undefined {
  const segments = origins[line - 1] ?? [];
  return (segments.findLast(([start]) => start < column) ?? segments[0])?.[1];
}
