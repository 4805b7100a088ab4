// What the grader found, for staff: hidden checks included.
import type { Cause } from '../../../engine/feedback/grade.js';
import {
  aroundSnippet,
  placeInWords,
  subjectBeforeFile,
  withProvedLineOnly,
} from '../../handback/handback.js';
import type { StaffGrade } from './class-data.js';
import { jumpTo } from './code-pane.js';
import { type Child, button, element } from './dom.js';
import { signed } from './words.js';

export function findingsOf({ notes, causes, checks }: StaffGrade): Child {
  const failed = checks.filter(({ passed }) => !passed);
  const passed = checks.filter((check) => check.passed);
  const folded = (title: string, inside: Child): HTMLElement =>
    element('details', '', element('summary', '', title), inside);
  const failures = failed.map(({ name, score, maxScore, forStaff }) =>
    element(
      'article',
      'failed',
      heading(name, `${score} / ${maxScore}`),
      element('p', '', forStaff),
    ),
  );
  return [
    element(
      'h2',
      '',
      causes.length > 0 ? 'What the grader found' : 'The grader found nothing to fix',
    ),
    causes.map(causeOf),
    notes.map((note) => element('p', 'quiet', note)),
    failed.length > 0 && folded(`Failed ${failed.length} of ${checks.length} checks`, failures),
    folded(
      `Passed ${passed.length} of ${checks.length} checks`,
      element(
        'ul',
        '',
        passed.map(({ name }) => element('li', '', name)),
      ),
    ),
  ];
}

function causeOf(cause: Cause, index: number): HTMLElement {
  const shown = withProvedLineOnly(cause);
  const { file, source, what, hint, cost } = shown;
  // A line that is not proved is not named or marked, but it is a good place to start reading.
  const place = file && button('link', () => jumpTo(file, cause.line), placeInWords(shown));
  return element(
    'article',
    'cause',
    heading([`${index + 1}. ${subjectBeforeFile(cause)}`, place], signed(-cost)),
    source && quotedLine(shown),
    element('p', '', what),
    hint && element('p', 'quiet', hint),
  );
}

export function quotedLine(place: Pick<Cause, 'source' | 'snippet'>): HTMLElement {
  const [before, wrong, after] = aroundSnippet(place);
  return element('pre', '', before, wrong && element('mark', '', wrong), after);
}

function heading(title: Child, points: string): HTMLElement {
  return element('h3', '', element('span', '', title), element('span', 'cost', points));
}
