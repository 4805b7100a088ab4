// The guide's elements. Everything from the student's code goes in as text, never as HTML.
import type { ClassProgress, MemberProgress, Notice, Place, Report, ServedFile } from './report.js';

const CONTEXT_LINES = 2;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Record<string, string>,
  ...children: (Node | string | undefined)[]
): HTMLElementTagNameMap[Tag] {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, value);
  node.append(...children.filter((child) => child !== undefined));
  return node;
}

function tally(members: MemberProgress[]): string {
  return `${members.filter(({ done }) => done).length} of ${members.length}`;
}

export function progressView({ checklist, next }: Report): HTMLElement {
  const members = checklist.flatMap((entry) => entry.members);
  const value = String(members.filter(({ done }) => done).length);
  return element(
    'div',
    { class: 'progress' },
    element('progress', { value, max: String(members.length), 'aria-label': 'Members written' }),
    element(
      'p',
      {},
      element('strong', {}, `${tally(members)} written`),
      next && ` · Next: ${next}`,
    ),
  );
}

export function classView({ name, file, members }: ClassProgress): HTMLElement {
  return element(
    'section',
    { class: members.every(({ done }) => done) ? 'class done' : 'class', 'aria-label': name },
    element('h2', {}, name),
    element('p', {}, `${file} · ${tally(members)}`),
    element('ul', { role: 'list' }, ...members.map(memberView)),
  );
}

function memberView({ label, done, note }: MemberProgress): HTMLElement {
  return element(
    'li',
    { class: done ? 'done' : 'todo' },
    element('code', {}, label),
    element('span', { class: 'unseen' }, done ? ': done' : ': to do'),
    note && element('small', {}, ` ${note}`),
  );
}

/** With `reveal`, the file and line are a button. */
export function noticeView(
  { title, detail, advice, place }: Notice,
  files: ServedFile[],
  reveal?: (place: Place) => void,
): HTMLElement {
  const words = element(
    'div',
    {},
    element('h2', {}, title),
    detail && element('p', { class: 'detail' }, detail),
    advice && element('p', {}, advice),
  );
  return element('section', { class: 'notice' }, words, place && excerpt(place, files, reveal));
}

function excerpt(
  { file, line }: Place,
  files: ServedFile[],
  reveal?: (place: Place) => void,
): HTMLElement {
  const first = Math.max(1, line - CONTEXT_LINES);
  const text = files.find(({ name }) => name === file)?.text ?? '';
  const rows = text
    .split('\n')
    .slice(first - 1, line + CONTEXT_LINES)
    .map((code, index) =>
      element(
        first + index === line ? 'mark' : 'span',
        { 'data-line': String(first + index) },
        code.slice(0, 200),
      ),
    );
  const label = element(reveal ? 'button' : 'span', {}, `${file}:${line}`);
  label.addEventListener('click', () => reveal?.({ file, line }));
  const caption = element('figcaption', {}, label);
  return element('figure', {}, caption, element('pre', {}, ...rows));
}
