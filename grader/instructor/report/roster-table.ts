import type { Row } from '../batch/rows.js';
import { foldedWords } from '../fold.js';
import type { ClassData } from './data.js';
import { bar, button, byId, element } from './dom.js';
import { lateInBrief, openStudent, sameCodeInWords, signed, whyNoScore } from './student.js';

type RowTest = (row: Row) => boolean;

interface Column {
  title: string;
  maximum?: number;
  className: string;
  value: (row: Row) => string | number;
  draw?: (row: Row) => Node | string;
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
    const words = foldedWords([row.name, row.id, row.email, row.source, row.note].join(' ')).join(
      ' ',
    );
    return { row, line, words };
  });
  let filter: RowTest | undefined;

  const redraw = (): void => {
    const terms = foldedWords(search.value);
    const shown = lines.filter(
      ({ row, words }) => (filter?.(row) ?? true) && terms.every((term) => words.includes(term)),
    );
    byId('students').replaceChildren(...shown.map(({ line }) => line));
    byId('shown').textContent = `${shown.length} of ${lines.length}`;
    chip.hidden = !filter;
  };
  const headers = columns.map(({ title, maximum, className, value }) => {
    const sort = (): void => {
      const direction = header.ariaSort === 'ascending' ? -1 : 1;
      for (const other of headers) other.ariaSort = null;
      header.ariaSort = direction === 1 ? 'ascending' : 'descending';
      lines.sort((a, b) => direction * compare(value(a.row), value(b.row)));
      redraw();
    };
    const outOf = element('small', '', maximum === undefined ? '' : `of ${maximum}`);
    const header = element('th', className, button('', sort, title), outOf);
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
    search.value = '';
    chip.textContent = label;
    redraw();
    byId('roster').scrollIntoView();
  };
}

function columnsOf({ rows, maxScore, groupMaximums }: ClassData): Column[] {
  const student = (row: Row): Node => {
    const { name, id, email } = row;
    const facts = new Set([name && id, email, lateInBrief(row)].filter(Boolean));
    const details = element('small', '', [...facts].join(' · '));
    const note = element(
      'small',
      row.isFlagged ? 'warning' : '',
      `${row.note} ${sameCodeInWords(row)}`.trim(),
    );
    // The row takes the click; the button is there for the keyboard.
    return element('div', '', element('button', 'link', name || id), details, note);
  };
  const total = (row: Row): Node =>
    row.score === undefined
      ? element('span', 'warning', whyNoScore(row))
      : element(
          'span',
          'tally',
          bar(row.score / maxScore),
          element('strong', '', String(row.score)),
        );
  const change = (title: string, value: (row: Row) => number): Column[] =>
    rows.some(value)
      ? [{ title, className: 'number', value, draw: (row) => signed(value(row)) }]
      : [];
  return [
    { title: 'Student', className: 'student', value: (row) => row.name || row.id, draw: student },
    {
      title: 'Score',
      maximum: maxScore,
      className: 'number',
      value: (row) => row.score ?? '',
      draw: total,
    },
    ...change('Penalty', (row) => -row.penalty),
    ...change('Adjusted', (row) => row.adjusted),
    ...Object.entries(groupMaximums).map(([group, maximum]) => ({
      title: group,
      maximum,
      className: 'number group',
      value: (row: Row) => row.points[group] ?? '',
    })),
  ];
}

const collator = new Intl.Collator(undefined, { numeric: true });

function compare(a: string | number, b: string | number): number {
  if (typeof a === 'number' && typeof b === 'number') return a - b;
  return collator.compare(String(a), String(b));
}
