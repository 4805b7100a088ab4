// @vitest-environment jsdom
import { expect, test } from 'vitest';
import { captureConsole, formatLog } from './console.js';

class Die {
  sides = 6;
  #rolls = [3];
  static read = (die) => ({ '#rolls': die.#rolls });
  get last() {
    throw new Error('Printing must not call a getter.');
  }
  toString() {
    return `d6 after ${this.#rolls}`;
  }
}
const readers = new WeakMap([[Die.prototype, Die.read]]);
const circle = { name: 'a' };
circle.self = circle;

test.each([
  [[[undefined, null, NaN, -0]], '[ undefined, null, NaN, -0 ]'],
  [['a', 1, ['b'], 2n], "a 1 [ 'b' ] 2n"],
  [[new Array(2)], '[ <2 empty items> ]'],
  [[new Map([['a', new Set([1])]])], "Map(1) { 'a' => Set(1) { 1 } }"],
  [[circle], "<ref *1> { name: 'a', self: [Circular *1] }"],
  [[Object.create(null)], '[Object: null prototype] {}'],
  [[new TypeError('no')], 'TypeError: no'],
  [[Promise.resolve(1)], 'Promise {…}'],
  [[[new Die()]], "[ Die { sides: 6, '#rolls': [ 3 ] } ]"],
  [['%s, %d%c!', new Die(), 2, 'color: red'], 'd6 after 3, 2!'],
  [[Object.assign(document.createElement('b'), { textContent: 'Q' })], '<b>Q</b>'],
])('value %# prints as a console shows it', (values, text) => {
  expect(formatLog(values, readers)).toBe(text);
});

test("a class's prototype shows its members", () => {
  expect(formatLog([Die.prototype])).toMatch(
    /constructor: \[class Die\].*last: \[Getter\],\s+toString: \[Function: toString\]/s,
  );
});

function captured(act) {
  const page = Object.assign(new EventTarget(), {
    console: { log() {}, error() {}, warn() {} },
  });
  const lines = [];
  captureConsole(page, readers, ({ level, text }) => lines.push(`${level}: ${text}`));
  act(page);
  return lines;
}

test('errors are printed, whether logged, thrown or rejected', () => {
  const lines = captured((page) => {
    page.console.error('one');
    page.console.assert(false, 'two');
    page.console.assert(true, 'never');
    page.dispatchEvent(Object.assign(new Event('error'), { error: new Error('three') }));
    page.dispatchEvent(Object.assign(new Event('unhandledrejection'), { reason: 4 }));
  });
  expect(lines).toEqual([
    'error: one',
    'error: Assertion failed: two',
    'error: Uncaught Error: three',
    'error: Uncaught (in promise) 4',
  ]);
});

test('a flood of lines is cut short, and says so', () => {
  const lines = captured((page) => {
    for (let line = 0; line < 5000; line++) page.console.log(line);
  });
  expect(lines.slice(199)).toEqual(['log: 199', 'warn: Lines after the first 200 are left out.']);
});
