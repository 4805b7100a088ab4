// What `npm test` prints: progress and the next thing to fix, on one screen.
import type { Cause } from '../../engine/feedback/grade.js';
import { causeLines } from '../../engine/feedback/summary.js';
import { clip } from '../../engine/text.js';
import { WEAKER_CHECKS, headingOf, tallyOf } from '../review-text.js';
import type { Review } from '../review.js';
import type { OwnResult } from './own-tests.js';

const MOST_OTHERS = 5;

export function testReport(
  title: string,
  { checklist, causes, next, checks, advice, isDone }: Review,
  own: OwnResult[] = [],
): string {
  const passed = checks.filter((check) => check.passed).length;
  const written = tallyOf(checklist.flatMap(({ members }) => members));
  const others = causes.filter((cause) => cause !== next);
  const width = Math.max(...checklist.map(({ name }) => name.length));
  const paragraphs = [
    [`${title}: ${written} written, and ${passed} of ${checks.length} public checks pass.`],
    next ? nextLines(next) : [],
    otherLines(others),
    advice,
    checklist.map(({ name, members }) => `  ${name.padEnd(width)}  ${tallyOf(members)} written`),
    ownLines(own),
    [isDone ? 'PASS  Run npm run submit when you are ready.' : 'FAIL  The work is not done yet.'],
    [WEAKER_CHECKS],
  ];
  return paragraphs
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function nextLines(cause: Cause): string[] {
  const [heading, ...details] = causeLines(cause);
  return [`Next: ${heading}`, ...details.map((text) => `  ${text}`)];
}

function ownLines(results: OwnResult[]): string[] {
  if (results.length === 0) return [];
  const failed = results.filter(({ failure }) => failure);
  return [
    `Your own tests, which earn no points: ${results.length - failed.length} of ${results.length} pass.`,
    ...failed
      .slice(0, MOST_OTHERS)
      .flatMap(({ name, failure }) => [`  ${name}`, `    ${clip(failure!, 300)}`]),
    ...(failed.length > MOST_OTHERS ? [`  and ${failed.length - MOST_OTHERS} more`] : []),
  ];
}

function otherLines(causes: Cause[]): string[] {
  if (causes.length === 0) return [];
  const lines = causes
    .slice(0, MOST_OTHERS)
    .map((cause) => `  ${headingOf(cause)}: ${clip(cause.what.split('\n')[0], 120)}`);
  const more = causes.length - lines.length;
  return [
    'After that (some may go away with it):',
    ...lines,
    ...(more ? [`  and ${more} more`] : []),
  ];
}
