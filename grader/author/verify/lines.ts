// Whether feedback points at the line that a known mistake is on.
import type { Cause } from '../../engine/feedback/grade.js';

/** The lines of one file that may fairly be marked for a mistake. */
export interface Guilt {
  file: string;
  lines: number[];
}

export type LineVerdict = 'exact line' | 'wrong proved line' | 'no line';

/** One proved line that is innocent makes the verdict wrong, whatever else is marked. */
export function lineVerdict(causes: Cause[], guilt: Guilt): LineVerdict {
  const proved = causes.filter(({ isLineProved }) => isLineProved);
  if (proved.length === 0) return 'no line';
  const isGuilty = ({ file, line = 0 }: Cause): boolean =>
    file === guilt.file && guilt.lines.includes(line);
  return proved.every(isGuilty) ? 'exact line' : 'wrong proved line';
}
