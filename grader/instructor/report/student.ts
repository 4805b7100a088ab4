import type { Row } from '../batch/rows.js';
import type { Detail } from './data.js';
import { byId, element, readJson } from './dom.js';

/** Shows one student's feedback beside their code. */
export function openStudent(row: Row, maxScore: number): void {
  const detail = readJson<Detail>(`submission-${row.submission}`);
  const facts = [row.id, row.email, row.source, row.submittedAt, row.isLate && 'late'];
  byId('student-name').textContent = row.name || row.id;
  byId('student-facts').textContent = [...new Set(facts.filter(Boolean))].join(' · ');
  byId('student-score').textContent = detail ? `${row.score} / ${maxScore}` : 'Not graded';
  byId('feedback').replaceChildren(
    ...(row.note ? [element('p', 'warning', row.note)] : []),
    ...(detail ? feedbackOf(detail, row.note) : []),
  );
  const listings = detail?.files.map(listingOf) ?? [];
  byId('code').replaceChildren(
    ...(listings.length ? listings : [element('p', 'quiet', 'No code was graded.')]),
  );
  byId<HTMLDialogElement>('student').showModal();
  for (const id of ['panes', 'feedback', 'code']) byId(id).scrollTop = 0;
}

function feedbackOf({ notes, failed, passed }: Detail, warning: string): HTMLElement[] {
  return [
    ...notes.filter((note) => !warning.includes(note)).map((note) => element('p', 'quiet', note)),
    ...failed.map(({ name, score, maxScore, feedback }) =>
      element(
        'article',
        'failed',
        element('h3', '', name, element('span', '', `${score} / ${maxScore}`)),
        element('p', '', feedback),
      ),
    ),
    element(
      'details',
      'passed',
      element('summary', '', `Passed ${passed.length} of ${passed.length + failed.length} checks`),
      element('ul', '', ...passed.map((name) => element('li', '', name))),
    ),
  ];
}

function listingOf({ path, text }: Detail['files'][number]): HTMLElement {
  const code = text.trimEnd();
  const numbers = element(
    'pre',
    'quiet',
    code
      .split('\n')
      .map((_, index) => index + 1)
      .join('\n'),
  );
  numbers.ariaHidden = 'true';
  const lines = element('div', 'listing', numbers, element('pre', '', code));
  const listing = element('details', '', element('summary', '', path), lines);
  listing.open = true;
  return listing;
}
