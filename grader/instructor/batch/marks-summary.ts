// What a run says about the marks.
import { counted } from '../../engine/text.js';
import type { Row } from './rows.js';
import { label } from './seat.js';
import { inForce } from '../marks/mark.js';
import { doubtInWords } from '../marks/settle.js';

export function marksInWords(rows: Row[], files: number, dir: string): string {
  const applied = rows.flatMap(({ marks, marking }) => {
    const held = new Set(marking.doubts.flatMap((doubt) => doubt.marks));
    return inForce(marks).filter((mark) => !held.has(mark));
  });
  // The members of a group share their marks.
  return `Applied ${counted(new Set(applied).size, 'mark')} from ${counted(files, 'file')} in ${dir}.`;
}

export function marksWarnings(rows: Row[], total: number): string[] {
  return rows.flatMap((row) => {
    const { doubts, override = 0 } = row.marking;
    return [
      ...doubts.map(doubtInWords),
      ...(override > total ? [`the score ${override} is above the total of ${total}.`] : []),
    ].map((text) => `${label(row)}: ${text}`);
  });
}
