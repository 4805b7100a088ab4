// The script of report.html. It runs in the browser.
import type { Row } from '../batch/rows.js';
import type { ClassData } from './data.js';
import { bar, button, byId, element, readJson } from './dom.js';
import { startRoster } from './roster-table.js';

const BINS = 10;
const MOST_FAILED_SHOWN = 6;

const data = readJson<ClassData>('class')!;
const filterRoster = startRoster(data);

document.title = `${data.title}: class report`;
byId('title').textContent = data.title;
drawFigures();
drawSpread();
drawMostFailed();

function drawFigures(): void {
  const scores = data.rows.flatMap(({ score }) => score ?? []).sort((a, b) => a - b);
  const middle = (scores.length - 1) / 2;
  const rounded = (value: number): string => (isNaN(value) ? '–' : String(+value.toFixed(1)));
  const figure = (label: string, value: string): HTMLElement =>
    element('div', 'figure', element('strong', '', value), label);
  const count = (label: string, test: (row: Row) => boolean): HTMLElement => {
    const value = element('strong', '', String(data.rows.filter(test).length));
    return button('figure', () => filterRoster(label, test), value, label);
  };
  byId('figures').append(
    figure('Students', String(data.rows.length)),
    figure('Median', rounded((scores[Math.floor(middle)] + scores[Math.ceil(middle)]) / 2)),
    figure('Mean', rounded(scores.reduce((sum, score) => sum + score, 0) / scores.length)),
    count('Full marks', ({ score }) => score === data.maxScore),
    count('Need a person', ({ note }) => note !== ''),
  );
}

function drawSpread(): void {
  const edge = (bin: number): number => +((bin * data.maxScore) / BINS).toFixed(2);
  const bins = Array.from({ length: BINS }, (_, bin) => {
    const isLast = bin === BINS - 1;
    const holds = ({ score = -1 }: Row): boolean =>
      score >= edge(bin) && (isLast || score < edge(bin + 1));
    const label = `Scores from ${edge(bin)} to ${isLast ? '' : 'under '}${edge(bin + 1)}`;
    return { from: edge(bin), label, holds, count: data.rows.filter(holds).length };
  });
  const tallest = Math.max(1, ...bins.map(({ count }) => count));
  for (const { from, label, holds, count } of bins) {
    const parts = [
      count ? String(count) : '',
      bar(count / tallest),
      element('small', '', `${from}+`),
    ];
    const column = button('column', () => filterRoster(label, holds), ...parts);
    column.title = column.ariaLabel = `${label}: ${count}`;
    byId('spread').append(column);
  }
}

function drawMostFailed(): void {
  const failed = data.checks
    .filter(({ failedBy }) => failedBy.length > 0)
    .sort((a, b) => b.failedBy.length - a.failedBy.length)
    .map(({ name, hint, failedBy }) => {
      const submissions = new Set(failedBy);
      const test = ({ submission }: Row): boolean => submissions.has(submission);
      return element(
        'li',
        '',
        button('link', () => filterRoster(`Failed: ${name}`, test), name),
        element(
          'span',
          'tally',
          bar(failedBy.length / data.attempts),
          `${failedBy.length} of ${data.attempts}`,
        ),
        element('p', 'quiet', hint),
      );
    });
  const list = byId('most-failed');
  list.append(...failed.slice(0, MOST_FAILED_SHOWN));
  if (failed.length === 0)
    list.after(element('p', 'quiet', 'No submission with code failed a check.'));
  if (failed.length <= MOST_FAILED_SHOWN) return;
  const more = button(
    'link',
    () => (list.append(...failed), more.remove()),
    `Show all ${failed.length}`,
  );
  list.after(more);
}
