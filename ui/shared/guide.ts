/// <reference types="vite/client" />
// Runs before the lab's own script and imports none of it, so it works when that cannot load.
import { explain } from './explain.js';
import styles from './guide.css?inline';
import { type Problem, REPORT_ID, type Report } from './report.js';
import { classView, element, problemView, progressView } from './view.js';

const report: Report = JSON.parse(document.getElementById(REPORT_ID)!.textContent);
const members = report.checklist.flatMap((entry) => entry.members);

const problems = element('div', { role: 'alert' });
const closer = element('button', { type: 'button' }, 'Close');
const opener = element('button', { class: 'opener' }, 'Checklist');
const dialog = element(
  'dialog',
  { 'aria-labelledby': 'title' },
  element(
    'header',
    {},
    element('h1', { id: 'title', tabindex: '-1', autofocus: '' }, `${report.title} checklist`),
    closer,
    progressView(report.checklist),
  ),
  problems,
  element('div', { class: 'classes' }, ...report.checklist.map(classView)),
  element(
    'footer',
    {},
    'This page updates when you save. A tick means written, not right: run ',
    element('code', {}, 'npm test'),
    ' to check your work.',
  ),
);
opener.addEventListener('click', () => dialog.showModal());
closer.addEventListener('click', () => dialog.close());
// The game's shortcuts must not fire behind the guide.
dialog.addEventListener('keydown', (event) => event.stopPropagation());

// A shadow root keeps the lab's styles and the guide's apart. It joins the page only when needed.
const host = document.createElement('lab-guide');
host.attachShadow({ mode: 'open' }).append(element('style', {}, styles), opener, dialog);

function open(shown: Problem[]): void {
  if (!host.isConnected) document.body.append(host);
  problems.replaceChildren(...shown.map((problem) => problemView(problem, report.files)));
  if (!dialog.open) dialog.showModal();
}

function onFailure(thrown: unknown, reportedAt?: string): void {
  // What follows a problem is usually its consequence, so the first one stays.
  if (dialog.open && problems.hasChildNodes()) return;
  open([explain(thrown, report.files, reportedAt)]);
}

window.addEventListener('error', ({ error, message, filename, lineno, colno }) =>
  onFailure(error ?? message, `${filename}:${lineno}:${colno}`),
);
window.addEventListener('unhandledrejection', ({ reason }) => onFailure(reason));

// With only # members left the game may well run, so then the checklist waits behind its button.
const left = members.filter(({ done }) => !done);
if (report.problems.length > 0 || left.some(({ label }) => !label.includes('#'))) {
  open(report.problems);
} else if (left.length > 0) {
  document.body.append(host);
}
