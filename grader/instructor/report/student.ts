import type { Cause } from '../../engine/feedback/grade.js';
import type { Row } from '../batch/rows.js';
import type { Detail } from './data.js';
import { button, byId, element, readJson } from './dom.js';

/** The lines of each file on show, by its path. */
type Listings = Map<string, HTMLElement[]>;

/** Shows one student's feedback beside their code. */
export function openStudent(row: Row, maxScore: number): void {
  const detail = readJson<Detail>(`submission-${row.submission}`);
  const facts = [row.id, row.email, row.source, row.submittedAt, lateInBrief(row)];
  byId('student-name').textContent = row.name || row.id;
  byId('student-facts').textContent = [...new Set(facts.filter(Boolean))].join(' · ');
  byId('student-score').textContent =
    row.score === undefined ? whyNoScore(row) : `${row.score} / ${maxScore}`;
  const listings: Listings = new Map(
    detail?.files.map((file) => [file.path, linesOf(file, detail.causes)]),
  );
  byId('feedback').replaceChildren(
    ...(row.note ? [element('p', row.isFlagged ? 'warning' : 'quiet', row.note)] : []),
    ...factsOf(row).map((fact) => element('p', '', fact)),
    ...(detail ? feedbackOf(detail, listings) : []),
  );
  const files = [...listings].map(([path, lines]) => {
    const file = element('details', '', element('summary', '', path), element('ol', 'listing'));
    for (const line of lines) file.lastChild!.appendChild(line);
    file.open = true;
    return file;
  });
  byId('code').replaceChildren(
    ...(files.length > 0 ? files : [element('p', 'quiet', 'No code was graded.')]),
  );
  byId<HTMLDialogElement>('student').showModal();
  for (const id of ['panes', 'feedback', 'code']) byId(id).scrollTo(0, 0);
}

export function whyNoScore({ submission, isExcused }: Row): string {
  if (submission !== undefined) return 'not graded';
  return isExcused ? 'excused' : 'missing';
}

export function lateInBrief({ isLate, daysLate }: Row): string {
  if (!isLate) return '';
  return daysLate ? `${daysLate} day${daysLate > 1 ? 's' : ''} late` : 'late';
}

export function sameCodeInWords({ sameCodeAs }: Row): string {
  return sameCodeAs ? `Same code as ${sameCodeAs}, apart from comments and spacing.` : '';
}

export function signed(points: number): string {
  return points ? `${points < 0 ? '−' : '+'}${Math.abs(points)}` : '';
}

function factsOf(row: Row): string[] {
  const { automatic, penalty, adjusted, extendedTo, comment, sameCodeAs } = row;
  const sum = [
    automatic !== undefined && `Automatic score ${automatic}.`,
    penalty && `Late penalty ${signed(-penalty)}.`,
    adjusted && `Adjustment ${signed(adjusted)}.`,
  ];
  return [
    (penalty || adjusted) && sum.filter(Boolean).join(' '),
    extendedTo && `Extension until ${extendedTo}.`,
    comment && `Your comment: ${comment}`,
    sameCodeAs &&
      `${sameCodeInWords(row)} The handout dictates much of the code, so this alone shows no copying.`,
  ].filter((fact): fact is string => Boolean(fact));
}

function feedbackOf({ notes, causes, failed, passed }: Detail, listings: Listings): HTMLElement[] {
  const paragraph = (className: string, text: string): HTMLElement =>
    element('p', className, ...withJumps(text, listings));
  const heading = (title: string, points: string): HTMLElement =>
    element(
      'h3',
      '',
      element('span', '', ...withJumps(title, listings)),
      element('span', 'cost', points),
    );
  const folded = (title: string, ...inside: HTMLElement[]): HTMLElement =>
    element('details', '', element('summary', '', title), ...inside);
  const causeOf = (
    { subject, file, line, source, what, hint, cost }: Cause,
    index: number,
  ): HTMLElement =>
    element(
      'article',
      'cause',
      heading(
        `${index + 1}. ${subject} ${file && line ? `${file}:${line}` : (file ?? '')}`,
        signed(-cost),
      ),
      ...(source ? [element('pre', '', source.trim())] : []),
      paragraph('', what),
      ...(hint ? [paragraph('quiet', hint)] : []),
    );
  const failures = failed.map(({ name, score, maxScore, feedback }) =>
    element('article', 'failed', heading(name, `${score} / ${maxScore}`), paragraph('', feedback)),
  );
  const all = passed.length + failed.length;
  return [
    ...causes.map(causeOf),
    ...notes.map((note) => paragraph('quiet', note)),
    ...(failed.length > 0 ? [folded(`Failed ${failed.length} of ${all} checks`, ...failures)] : []),
    folded(
      `Passed ${passed.length} of ${all} checks`,
      element('ul', '', ...passed.map((name) => element('li', '', name))),
    ),
  ];
}

function linesOf({ path, text }: Detail['files'][number], causes: Cause[]): HTMLElement[] {
  const marked = causes.filter(({ file }) => file === path).map(({ line }) => line);
  return text
    .trimEnd()
    .split('\n')
    .map((code, index) => element('li', marked.includes(index + 1) ? 'marked' : '', code));
}

/** The text, with each `game.ts:65` that is on show made a button that goes to that line. */
function withJumps(text: string, listings: Listings): (Node | string)[] {
  const pieces: (Node | string)[] = [];
  let done = 0;
  for (const { 0: suffix, 1: number, index } of text.matchAll(/:(\d+)/g)) {
    const path = [...listings.keys()].find((each) => text.slice(done, index).endsWith(each));
    const line = path && listings.get(path)![Number(number) - 1];
    if (!line) continue;
    pieces.push(
      text.slice(done, index - path.length),
      button('link', () => jumpTo(line), path + suffix),
    );
    done = index + suffix.length;
  }
  return [...pieces, text.slice(done)];
}

function jumpTo(line: HTMLElement): void {
  document.querySelector('.current')?.classList.remove('current');
  line.classList.add('current');
  line.closest('details')!.open = true;
  line.scrollIntoView({ block: 'center' });
}
