import { styleText } from 'node:util';
import type { Grade, GradedCheck } from '../engine/feedback/grade.js';
import { inHundredths } from '../engine/feedback/rubric.js';

const SCORE_COLUMN = 78;

/** `styleText` leaves the colour out when the output is not a terminal. */
export function terminalReport(grade: Grade, { verbose = false } = {}): string {
  const groups = [...new Set(grade.checks.map(({ group }) => group))].flatMap((group) => {
    const checks = grade.checks.filter((check) => check.group === group);
    const sum = (key: 'score' | 'maxScore'): number =>
      inHundredths(checks.reduce((total, check) => total + check[key], 0));
    return ['', bold(row(group, sum('score'), sum('maxScore'))), ...checks.filter(({ passed }) => verbose || !passed).flatMap(linesOf)];
  });
  const total = bold(row('Total', grade.score, grade.maxScore));
  return [bold(grade.title), ...grade.notes, ...groups, '', total].join('\n');
}

function linesOf(check: GradedCheck, index: number, group: GradedCheck[]): string[] {
  const { passed, name, score, maxScore, feedback } = check;
  const heading = row(`${passed ? '✓' : '✗'} ${name}`, score, maxScore);
  const isRepeat = group.slice(0, index).some((earlier) => earlier.feedback === feedback);
  const details = !feedback || (passed && isRepeat) ? [] : feedback.split('\n');
  return [paint(passed ? 'green' : 'red', heading), ...details.map((line) => `  ${line}`)];
}

function row(label: string, score: number, maxScore: number): string {
  return `${label.padEnd(SCORE_COLUMN)} ${String(score).padStart(5)} / ${maxScore}`;
}

function bold(text: string): string {
  return paint('bold', text);
}

function paint(style: 'bold' | 'green' | 'red', text: string): string {
  return styleText(style, text, { stream: process.stdout });
}
