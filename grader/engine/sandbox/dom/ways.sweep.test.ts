import { afterAll, beforeAll, expect, test } from 'vitest';
import { describeInBrowser, launchBrowser } from '../../../dev/testing/browser.js';
import { failures, graderFor } from '../../../dev/testing/grading.js';
import { solutionText } from '../../../dev/testing/workspace.js';
import { runOnPage } from '../../../dev/testing/sandbox-page.js';

const PAGE = '<div id="board"><p>Loading</p> <!-- old --> <p>…</p></div>';
const GRID = [
  [{ letter: 'Q' }, null, { letter: '<b>' }],
  [null, { letter: '&lt;' }, null],
];

// The steps of display(), each in many ways. A version takes one way for every step.
const STEPS = {
  find: [
    `document.getElementById('board')`,
    `document.querySelector('#board')`,
    `window.document.body.querySelectorAll('div#board')[0]`,
    `document.getElementsByTagName('div').namedItem('board')`,
    `window.board`,
  ],
  clear: [
    `el.innerHTML = ''`,
    `el.textContent = ''`,
    `el.innerText = ''`,
    `el.replaceChildren()`,
    `while (el.firstChild) el.removeChild(el.firstChild)`,
    `while (el.hasChildNodes()) el.lastChild.remove()`,
    `const live = el.childNodes; while (live.length) live[0].parentNode.removeChild(live[0])`,
    `[...el.childNodes].forEach((node) => node.remove())`,
    `for (const child of Array.from(el.children)) child.remove()`,
    `el.querySelectorAll(':scope > *').forEach((child) => child.remove())`,
    `const empty = el.cloneNode(false); el.replaceWith(empty); el = empty`,
    `el.outerHTML = '<div id="board"></div>'; el = document.getElementById('board')`,
  ],
  make: [
    `document.createElement('span')`,
    `el.ownerDocument.createElement('SPAN')`,
    `Object.assign(document.createElement('span'), { className: 'cell', title: text })`,
    `document.createElement('span').cloneNode(true)`,
    `Object.assign(document.createElement('template'), { innerHTML: '<span></span>' }).content.firstChild`,
    `document.importNode(Object.assign(document.createElement('p'), { innerHTML: '<span>' }).children.item(0))`,
  ],
  write: [
    `cell.textContent = text`,
    `cell.innerText = text`,
    `cell.append(text)`,
    `cell.appendChild(document.createTextNode(text))`,
    `cell.append(new Text(text))`,
    `cell.insertAdjacentText('afterbegin', text)`,
    `cell.innerHTML = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;')`,
    `cell.append(''); cell.firstChild.nodeValue = text`,
    `cell.textContent += { toString: () => text }`,
  ],
  pad: [
    `cell.style.padding = '4px'`,
    `cell.style.setProperty('padding', '4px')`,
    `cell.style.cssText = 'padding:4px'`,
    `cell.style.cssText += 'display: inline-block; padding: 4px 4px;'`,
    `cell.setAttribute('style', 'padding:4px')`,
    `cell.style = 'padding: 4px'`,
    `Object.assign(cell.style, { width: '1em', padding: 4 + 'px' })`,
    `for (const side of ['top', 'right', 'bottom', 'left']) cell.style['padding-' + side] = '4px'`,
    `cell.style.paddingBlock = cell.style.paddingInline = '4px'`,
  ],
  adorn: [
    `cell.classList.add('cell', 'x'); cell.classList.toggle('x', !!tile); cell.title = cell.classList`,
    `cell.dataset.rowIndex = row; cell.dataset.gone = 1; delete cell.dataset.gone`,
    `cell.setAttribute('data-col', col); cell.title = JSON.stringify({ ...cell.dataset })`,
    `cell.addEventListener('click', () => {}); cell.onclick = () => {}; cell.focus()`,
    `cell.tile = Object.create(null); cell.at = [row]; cell.title = Object.keys(cell) + cell.at`,
    `cell.title = [HTMLElement, HTMLSpanElement, HTMLDivElement, Node].map((type) => cell instanceof type)`,
    `cell.title = [cell, cell.nodeType === Node.ELEMENT_NODE, 'innerText' in cell, cell.onclick]`,
    `cell.role = 'gridcell'; cell.tabIndex = -1; cell.ariaLabel = text; cell.id = row + '-' + col`,
    `cell.title = [typeof cell.appendchild, typeof el.children.forEach, typeof el.childNodes.map]`,
    `try { cell.appendChild(text) } catch (error) { cell.title = error instanceof TypeError }`,
  ],
  insert: [
    `parent.appendChild(child)`,
    `parent.append(child)`,
    `parent.insertBefore(child, null)`,
    `parent.insertAdjacentElement('beforeend', child)`,
    `parent.insertAdjacentHTML('beforeend', child.outerHTML)`,
    `parent.innerHTML += child.outerHTML`,
    `parent.lastChild ? parent.lastChild.after(child) : parent.prepend(child)`,
    `parent.replaceChildren(...parent.children, child.cloneNode(true))`,
    `const part = document.createDocumentFragment(); part.append(child); parent.append(part)`,
    `const part = new DocumentFragment(); part.appendChild(child); parent.appendChild(part)`,
    `parent.replaceChild(child, parent.appendChild(document.createComment('')))`,
    `const end = parent.appendChild(new Comment()); end.before(child); end.remove()`,
  ],
};

const count = Math.max(...Object.values(STEPS).map((ways) => ways.length));
const VERSIONS = Array.from({ length: count }, (_, index) => {
  const way = (step) => STEPS[step][index % STEPS[step].length];
  return `
    const insert = (parent, child) => { ${way('insert')}; };
    let el = ${way('find')};
    ${way('clear')};
    this.grid.forEach((tiles, row) => {
      const line = document.createElement('div');
      tiles.forEach((tile, col) => {
        const text = tile ? tile.letter : '_';
        const cell = ${way('make')};
        ${way('write')};
        ${way('adorn')};
        ${way('pad')};
        insert(line, cell);
      });
      insert(el, line);
    });`;
});

const grade = graderFor('scrabble');

test.each([...VERSIONS.entries()])('version %i of display() gets full credit', async (_, code) => {
  const text = solutionText('scrabble', 'scrabble.ts').replace(
    /(?<=display\(\): void \{)[^]*?(?=^ {2}\})/m,
    () => code,
  );
  expect(text).toContain(code);
  // The versions have no types, which only the strict-mode rule minds.
  const failed = failures(await grade({ 'scrabble.ts': text }));
  expect(failed.filter(({ kind }) => kind === 'behavior')).toEqual([]);
});

describeInBrowser('in Chromium', () => {
  let browser, tab;
  beforeAll(async () => {
    browser = await launchBrowser();
    tab = await browser.newPage();
  });
  afterAll(() => browser?.close());

  test.each([...VERSIONS.entries()])('version %i builds the same DOM', async (_, version) => {
    const code = `
      const game = { grid: ${JSON.stringify(GRID)}, display() { ${version} } };
      game.display();
      game.display();`;
    await tab.setContent(`<!doctype html><body>${PAGE}`);
    await tab.evaluate(`(() => { 'use strict'; ${code} })()`);
    const { host } = await runOnPage(PAGE, code);
    expect(host.document.body.innerHTML).toBe(await tab.innerHTML('body'));
    const paddings = await tab.$$eval('#board > div > span', (cells) =>
      cells.map((cell) => getComputedStyle(cell).padding),
    );
    expect(paddings).toEqual(Array(6).fill('4px'));
  });
});
