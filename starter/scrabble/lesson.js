// Makes each figure of lesson.html editable and runnable. Not a module, so it loads from a file.
'use strict';

function element(tag, properties) {
  return Object.assign(document.createElement(tag), properties);
}

function format(value) {
  const isData = Array.isArray(value) || String(value) === '[object Object]';
  return isData ? JSON.stringify(value) : String(value);
}

/** Runs the code as a real script in a fresh frame, and prints what it logs or throws. */
function run(code, mode, output, showsPage) {
  const lines = element('samp');
  const frame = element('iframe', { title: "The example's page", srcdoc: '', hidden: !showsPage });
  const print = (...parts) => lines.append(...parts, '\n');
  frame.onload = () => {
    const page = frame.contentWindow;
    page.console.log = (...values) => print(values.map(format).join(' '));
    page.onerror = (message, file, line, column, error) => {
      // Each browser words the message its own way, so the lesson states only the name.
      const detail = error?.message?.replace(/^Failed to execute .*?: /, '') ?? '';
      print(error?.name ?? message, element('small', { textContent: ` ${detail}` }));
      return true;
    };
    const script = page.document.createElement('script');
    script.textContent = mode === 'strict' ? `'use strict'; ${code}` : code;
    page.document.head.append(script);
    output.ariaBusy = 'false';
  };
  output.ariaBusy = 'true';
  output.replaceChildren(lines, frame);
}

for (const figure of document.querySelectorAll('figure')) {
  const listing = figure.querySelector('pre');
  const code = listing.textContent.trim();
  const editor = element('textarea', {
    value: code,
    rows: code.split('\n').length,
    wrap: 'off',
    spellcheck: false,
    ariaLabel: 'Example code',
  });
  const button = element('button', { textContent: 'Run' });
  listing.replaceWith(editor, button);

  const statedOutputs = figure.querySelectorAll('samp');
  for (const stated of statedOutputs) {
    const { mode } = stated.dataset;
    const label = statedOutputs.length > 1 ? `In ${mode} mode it prints` : 'It prints';
    const output = element('output');
    const result = element('div');
    result.append(element('b', { textContent: label }), stated, output);
    figure.append(result);
    button.addEventListener('click', () =>
      run(editor.value, mode, output, 'showsPage' in figure.dataset),
    );
  }
}
