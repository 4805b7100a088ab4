// A student's files. The line that has the focus is the one that a comment goes on.
import type { Cause } from '../../../engine/feedback/grade.js';
import { printable } from '../../../engine/text.js';
import type { Row } from '../../batch/rows.js';
import type { Mark, SubmittedFile } from '../../marks/mark.js';
import { textOf } from './class-data.js';
import { commentBox } from './comment-box.js';
import { button, byId, element, fill } from './dom.js';
import { highlighted } from './highlight.js';

/** With more than this, the files that were not graded start folded. */
const MOST_OPEN = 6;

const pane = byId('files');
/** By path, each file's element and a function that opens it. */
let listings = new Map<string, { folded: HTMLElement; open: () => void }>();
let student: Row;
let cursor: HTMLElement | undefined;

export function drawCode(row: Row, causes: Cause[]): void {
  [student, cursor] = [row, undefined];
  const readable = row.files.filter(({ key }) => key);
  const unread = row.files.filter(({ key }) => !key).map(({ path }) => path);
  listings = new Map(readable.map((file) => [file.path, listingOf(file, causes)]));
  for (const { path, isGraded } of readable) {
    const hasComment = row.marking.comments.some(({ file }) => file === path);
    if (isGraded || hasComment || readable.length <= MOST_OPEN) listings.get(path)!.open();
  }
  fill(
    byId('file-names'),
    readable.map(({ path, isGraded }) =>
      button(isGraded ? 'plain' : 'plain quiet', () => jumpTo(path), path),
    ),
  );
  fill(
    pane,
    [...listings.values()].map(({ folded }) => folded),
    readable.length === 0 && element('p', 'quiet', 'There is no file to show.'),
    unread.length > 0 &&
      element(
        'p',
        'quiet',
        `Not shown, because it is not text, is too large, or was made by a tool: ${unread.join(', ')}.`,
      ),
  );
}

function listingOf(
  file: SubmittedFile,
  causes: Cause[],
): { folded: HTMLElement; open: () => void } {
  const { path, isGraded } = file;
  const list = element('ol', 'listing');
  const summary = element('summary', '', path, !isGraded && element('small', '', ' not graded'));
  const folded = element('details', '', summary, list);
  folded.dataset.path = path;
  const open = (): void => {
    folded.open = true;
    if (list.hasChildNodes()) return;
    const lines = highlighted(path, printable(textOf(file)).trimEnd()).map((pieces, index) =>
      Object.assign(element('li', '', element('code', '', pieces)), {
        tabIndex: -1,
        value: index + 1,
      }),
    );
    fill(list, lines);
    for (const { file: own, line = 0 } of causes)
      if (own === path) lines[line - 1]?.classList.add('marked');
    for (const mark of student.marking.comments)
      if (mark.file === path && mark.line) addComment(lines[mark.line - 1], mark);
  };
  folded.addEventListener('toggle', () => folded.open && open());
  return { folded, open };
}

function addComment(line: HTMLLIElement, existing?: Mark): HTMLTextAreaElement {
  const place = {
    row: existing?.row ?? '',
    file: line.closest('details')!.dataset.path,
    line: line.value,
  };
  const box = commentBox(student, place, existing, () => line.focus());
  const field = box.querySelector('textarea')!;
  // Were it removed at once, the lines would move between the press and the release of a click.
  field.addEventListener('blur', () =>
    setTimeout(() => !field.value.trim() && document.activeElement !== field && box.remove(), 200),
  );
  line.append(box);
  return field;
}

/** Edits the line's comment, or starts one. */
export function commentOnCursor(): void {
  const line = cursor as HTMLLIElement | undefined;
  if (!line || document.activeElement !== line) return moveCursor(0);
  (line.querySelector('textarea') ?? addComment(line)).focus();
}

export function jumpTo(path: string, line = 1): void {
  const listing = listings.get(path);
  listing?.open();
  const target = listing?.folded.querySelector('ol')!.children[line - 1] as HTMLElement | undefined;
  target?.focus({ preventScroll: true });
  (line > 1 ? target : listing?.folded)?.scrollIntoView({ block: line > 1 ? 'center' : 'start' });
}

export function moveCursor(steps: number): void {
  const lines = [...pane.querySelectorAll<HTMLElement>('details[open] > ol > li')];
  const at = lines.indexOf(cursor!);
  const isInCode = document.activeElement === cursor;
  const line = lines[Math.max(0, Math.min(lines.length - 1, at + (isInCode ? steps : 0)))];
  line?.focus({ preventScroll: true });
  line?.scrollIntoView({ block: 'nearest' });
}

export function moveToFile(step: number): void {
  const paths = [...listings.keys()];
  const at = Math.max(0, paths.indexOf(cursor?.closest('details')!.dataset.path ?? ''));
  jumpTo(paths.at((at + step) % paths.length)!);
}

export function isOnLine(): boolean {
  return document.activeElement === cursor;
}

pane.addEventListener('focusin', ({ target }) => {
  cursor = (target as HTMLElement).closest<HTMLElement>('.listing > li') ?? cursor;
});
pane.addEventListener('click', () => {
  // Selecting some code to copy it is not a wish to comment.
  if (isOnLine() && getSelection()?.isCollapsed) commentOnCursor();
});
