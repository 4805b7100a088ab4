// The script of report.html. It runs in the browser.
import type { Row } from '../batch/rows.js';
import type { ClassData } from './data.js';
import { bar, button, byId, element, readJson } from './dom.js';
import { startRoster } from './roster-table.js';

const BINS = 10;
const TOPICS_SHOWN = 6;

const data = readJson<ClassData>('class')!;
const filterRoster = startRoster(data);

document.title = `${data.title}: class report`;
byId('title').textContent = data.title;
drawFigures();
drawSpread();
drawWarnings();
drawTopics();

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
    count('Full credit', ({ score = 0 }) => score >= data.maxScore),
    count('Late', ({ isLate }) => isLate === true),
    count('Flagged', ({ isFlagged }) => isFlagged),
    count('Missing', ({ submission, isExcused }) => submission === undefined && !isExcused),
    count('Same code', ({ sameCodeAs }) => sameCodeAs !== undefined),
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

function drawWarnings(): void {
  byId('warnings').hidden = data.warnings.length === 0;
  byId('warnings').append(...data.warnings.map((warning) => element('p', 'warning', warning)));
}

function drawTopics(): void {
  const topics = data.topics.map(({ title, example, submissions, meanCost }) => {
    const affected = new Set<number | undefined>(submissions);
    const test = ({ submission }: Row): boolean => affected.has(submission);
    return element(
      'li',
      '',
      button('link', () => filterRoster(title, test), title),
      element(
        'span',
        'tally',
        bar(submissions.length / data.withCode),
        `${submissions.length} of ${data.withCode}`,
      ),
      element('p', 'quiet', `Average cost: ${meanCost}. For example: ${example}`),
    );
  });
  const list = byId('topics');
  list.append(...topics.slice(0, TOPICS_SHOWN));
  if (topics.length === 0)
    list.after(element('p', 'quiet', 'No submission with code failed a check.'));
  if (topics.length <= TOPICS_SHOWN) return;
  const more = button(
    'link',
    () => (list.append(...topics), more.remove()),
    `Show all ${topics.length}`,
  );
  list.after(more);
}
