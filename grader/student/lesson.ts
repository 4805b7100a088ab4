// Runs in a lesson's page. It makes each figure editable and runnable: the figure's `pre` is the
// code, and each `samp` is what the code prints in the mode that its `data-mode` names.
import { captureConsole } from '../../ui/shared/console.js';
import { installHooks } from '../../ui/shared/hooks.js';
import { element } from '../../ui/shared/view.js';
import { withHooks } from './add-hooks.js';

export function startLesson(): void {
  document
    .getElementById('how-to-run')
    ?.replaceChildren('You can edit any example and run it. Each run gets a fresh page.');
  document.querySelectorAll('figure').forEach(makeRunnable);
}

function makeRunnable(figure: HTMLElement): void {
  const listing = figure.querySelector('pre')!;
  const original = listing.textContent.trim();
  const rows = String(original.split('\n').length);
  const attributes = { rows, wrap: 'off', spellcheck: 'false', 'aria-label': 'Example code' };
  const editor = element('textarea', attributes, original);
  const runButton = element('button', {}, 'Run');
  const resetButton = element('button', {}, 'Reset');
  listing.replaceWith(editor, element('div', { class: 'controls' }, runButton, resetButton));
  resetButton.addEventListener('click', () => (editor.value = original));

  const statedOutputs = figure.querySelectorAll<HTMLElement>('samp');
  for (const stated of statedOutputs) {
    const { mode } = stated.dataset;
    const label = statedOutputs.length > 1 ? `In ${mode} mode it prints` : 'It prints';
    const output = element('output', {});
    figure.append(element('div', { class: 'result' }, element('b', {}, label), stated, output));
    const prefix = mode === 'strict' ? "'use strict'; " : '';
    runButton.addEventListener('click', () =>
      run(prefix + editor.value, output, 'showsPage' in figure.dataset),
    );
    resetButton.addEventListener('click', () => output.replaceChildren());
  }
}

/** Runs the code as a real script in a fresh frame, and prints what its console would show. */
function run(code: string, output: HTMLElement, showsPage: boolean): void {
  const lines = element('samp', {});
  const frame = element('iframe', { title: "The example's page", srcdoc: '' });
  frame.hidden = !showsPage;
  frame.addEventListener(
    'load',
    () => {
      const page = frame.contentWindow as typeof window;
      captureConsole(page, installHooks(page), ({ level, text }) =>
        lines.append(element('div', { class: level }, text)),
      );
      const script = page.document.createElement('script');
      script.textContent = withHooks(code);
      page.document.head.append(script);
      output.ariaBusy = 'false';
    },
    { once: true },
  );
  output.ariaBusy = 'true';
  output.replaceChildren(lines, frame);
}
