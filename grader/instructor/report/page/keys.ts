// The keyboard. Each key is listed in the help from this one table.
import { commentOnCursor, isOnLine, moveCursor, moveToFile } from './code-pane.js';
import { byId, element, fill } from './dom.js';
import { focusPoints, leaveField } from './marking-panel.js';
import { openStudent } from './student.js';

type Shortcut = [help: string, actions: Record<string, () => void>];

const LINES_IN_A_PAGE = 15;

const press = (id: string) => (): void => byId(id)?.click();
const focus = (selector: string) => (): void =>
  [...document.querySelectorAll<HTMLInputElement>(selector)].at(-1)?.select();

const ANYWHERE: Shortcut[] = [
  ['Go to the next student who is left', { n: press('next-to-do') }],
  ['Save your marks', { s: press('save') }],
  ['Show these keys', { '?': () => byId<HTMLDialogElement>('help').showModal() }],
];
const IN_LIST: Shortcut[] = [['Search the class', { '/': focus('#search') }]];
const IN_STUDENT: Shortcut[] = [
  ['Go to the next or the previous student', { j: press('next'), k: press('previous') }],
  ['Give points. Enter goes to the next row, and then to the next student', { m: focusPoints }],
  ['Move through the code', { ArrowDown: () => moveCursor(1), ArrowUp: () => moveCursor(-1) }],
  [
    'Move faster',
    { PageDown: () => moveCursor(LINES_IN_A_PAGE), PageUp: () => moveCursor(-LINES_IN_A_PAGE) },
  ],
  ['Go to the next or the previous file', { ']': () => moveToFile(1), '[': () => moveToFile(-1) }],
  [
    'Comment on the line. In a comment, ↓ picks an earlier one, and Enter ends it',
    { c: commentOnCursor },
  ],
  ['Comment on the whole submission', { g: focus('#marking textarea') }],
  ['Override the score', { o: focus('.override input') }],
  ['Clear the flag, or bring it back', { f: press('clear-flag') }],
  ['Open the page that the student will get', { p: press('preview') }],
  ['Go back to the class', { Escape: press('to-class') }],
];
const KEY_NAMES: Record<string, string> = { ArrowDown: '↓', ArrowUp: '↑', Escape: 'Esc' };

export function startKeys(): void {
  const lines = [...ANYWHERE, ...IN_LIST, ...IN_STUDENT].map(([help, actions]) => [
    element(
      'dt',
      '',
      Object.keys(actions).map((key) => element('kbd', '', KEY_NAMES[key] ?? key)),
    ),
    element('dd', '', help),
  ]);
  fill(byId('key-list'), lines);
  byId('show-keys').addEventListener('click', () => byId<HTMLDialogElement>('help').showModal());
  addEventListener('keydown', (event) => {
    const action = actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  });
}

function actionFor(event: KeyboardEvent): (() => void) | undefined {
  const { key, ctrlKey, metaKey, altKey } = event;
  const target = event.target as HTMLElement;
  if (byId<HTMLDialogElement>('help').open) return undefined;
  if ((ctrlKey || metaKey) && !altKey) return key === 's' ? press('save') : undefined;
  // Some keyboards need Alt for a bracket. With any other key, it is the browser's.
  if (altKey && !'[]'.includes(key)) return undefined;
  if (key === 'Enter' && isOnLine()) return commentOnCursor;
  // A field for points takes only digits, so the letters are free there.
  if (target.matches('textarea, select, input:not(.points, [type=checkbox])'))
    return key === 'Escape' && openStudent() ? leaveField : undefined;
  const shortcuts = [...ANYWHERE, ...(openStudent() ? IN_STUDENT : IN_LIST)];
  return shortcuts.find(([, actions]) => Object.hasOwn(actions, key))?.[1][key];
}
