// Where a known mistake is, and whether feedback points there.
import type { Cause } from '../../engine/feedback/grade.js';
import { memberNamed } from '../../engine/link/members.js';
import type { ModuleModel, Span } from '../../engine/model/model.js';
import { counted } from '../../engine/text.js';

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

/** The lines, counted from 1, of the text from `start` to `end`, less the space around it. */
export function linesBetween(text: string, start: number, end: number): number[] {
  const part = text.slice(start, end);
  const skipped = part.trim() ? part.search(/\S/) : 0;
  const first = text.slice(0, start + skipped).split('\n').length;
  return Array.from(part.trim().split('\n').keys(), (index) => first + index);
}

/** The members, as `Class.member`, and the functions that have code on any of these lines. */
export function membersOn({ classes, functions }: ModuleModel, lines: number[]): string[] {
  const isOn = ({ span }: { span: Span }): boolean =>
    lines.some((line) => span.line <= line && line <= span.endLine);
  return [
    ...classes.flatMap((each) =>
      each.members.filter(isOn).map(({ name }) => memberNamed(each, name)),
    ),
    ...functions.filter(isOn).map(({ name }) => name),
  ];
}

/** Such as `the exact line is marked for 7 of 10 known bugs, another line for 1`. */
export function lineFigures(verdicts: LineVerdict[]): string {
  const count = (kind: LineVerdict): number => verdicts.filter((each) => each === kind).length;
  const exact = `${count('exact line')} of ${counted(verdicts.length, 'known bug')}`;
  return `the exact line is marked for ${exact}, another line for ${count('wrong proved line')}`;
}
