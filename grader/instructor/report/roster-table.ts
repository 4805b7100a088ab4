import type { Row } from '../batch/rows.js';
import type { ClassData } from './data.js';
import { bar, button, byId, element } from './dom.js';
import { openStudent } from './student.js';

type RowTest = (row: Row) => boolean;

interface Column {
  title: string;
  className: string;
  value: (row: Row) => string | number;
  draw?: (row: Row) => Node;
}

/** Draws the roster, and returns a function that narrows it to the rows that pass a test. */
export function startRoster(data: ClassData): (label: string, test: RowTest) => void {
  const columns = columnsOf(data);
  const search = byId<HTMLInputElement>('search');
  const chip = byId('filter');
  const lines = data.rows.map((row) => {
    const cells = columns.map(({ className, value, draw }) =>
      element('td', className, draw?.(row) ?? String(value(row))),
    );
    const line = element('tr', '', ...cells);
    line.addEventListener('click', () => openStudent(row, data.maxScore));
    const words = searchable([row.name, row.id, row.email, row.source, row.note].join(' '));
    return { row, line, words };
  });
  let filter: RowTest | undefined;

  const redraw = (): void => {
    const terms = searchable(search.value).split(' ');
    const shown = lines.filter(
      ({ row, words }) => (filter?.(row) ?? true) && terms.every((term) => words.includes(term)),
    );
    byId('students').replaceChildren(...shown.map(({ line }) => line));
    byId('shown').textContent = `${shown.length} of ${lines.length}`;
    chip.hidden = !filter;
  };
  const headers = columns.map(({ title, className, value }) => {
    const sort = (): void => {
      const direction = header.ariaSort === 'ascending' ? -1 : 1;
      for (const other of headers) other.ariaSort = null;
      header.ariaSort = direction === 1 ? 'ascending' : 'descending';
      lines.sort((a, b) => direction * compare(value(a.row), value(b.row)));
      redraw();
    };
    const header = element('th', className, button('', sort, title));
    return header;
  });
  byId('columns').append(...headers);
  headers[0].querySelector('button')!.click();
  search.addEventListener('input', redraw);
  chip.addEventListener('click', () => {
    filter = undefined;
    redraw();
  });

  return (label, test) => {
    filter = test;
    chip.textContent = label;
    redraw();
    byId('roster').scrollIntoView();
  };
}

function columnsOf({ rows, maxScore }: ClassData): Column[] {
  const groups = [...new Set(rows.flatMap(({ points }) => Object.keys(points)))];
  const student = ({ name, id, email, isLate }: Row): Node => {
    const facts = new Set([name && id, email, isLate && 'late'].filter(Boolean));
    const details = element('small', '', [...facts].join(' · '));
    // The row takes the click; the button is there for the keyboard.
    return element('div', '', element('button', 'link', name || id), details);
  };
  const total = ({ score }: Row): Node =>
    score === undefined
      ? element('span', 'warning', 'not graded')
      : element('span', 'tally', bar(score / maxScore), element('strong', '', String(score)));
  return [
    { title: 'Student', className: 'student', value: (row) => row.name || row.id, draw: student },
    { title: 'Score', className: 'number', value: (row) => row.score ?? '', draw: total },
    ...groups.map((group) => ({
      title: group,
      className: 'number group',
      value: (row: Row) => row.points[group] ?? '',
    })),
    {
      title: 'Note',
      className: 'note',
      value: (row) => row.note,
      draw: (row) => element('div', '', row.note),
    },
  ];
}

const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: string | number, b: string | number): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return collator.compare(String(a), String(b));
}

/** So that "jose" finds "José". */
function searchable(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase();
}
