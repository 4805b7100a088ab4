import vm from 'node:vm';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { formatLog } from '../../ui/shared/console.js';
import { installHooks } from '../../ui/shared/hooks.js';
import { withHooks } from './add-hooks.js';

beforeEach(() => vi.useFakeTimers({ now: 0 }));
afterEach(() => vi.useRealTimers());

/** In the code, `work(ms)` takes that long, and `wait(ms)` lets the page run its timers. */
function run(code) {
  const listeners = {};
  const page = {
    addEventListener: (type, listener) => (listeners[type] = listener),
    click: (isTrusted) => listeners.pointerdown({ isTrusted }),
    work: (ms) => vi.setSystemTime(Date.now() + ms),
    wait: (ms) => vi.advanceTimersByTime(ms),
  };
  const readers = installHooks(page);
  try {
    return { value: vm.runInNewContext(withHooks(code), page, 'student.js'), readers };
  } catch (error) {
    return { name: error.name, line: Number(/at .*student\.js:(\d+)/.exec(error.stack)[1]) };
  }
}

test.each([
  ['an outer loop', 'while (true) {\n for (let i = 0; i < 52; i++) work(1);\n}', 1],
  ['an inner loop', 'for (let i = 0; i < 5; i++) {\n while (true) work(1);\n}', 2],
  ['a loop that calls one', 'function f() { for (const x of [1, 2]) work(9); }\nfor (;;) f();', 2],
  ['a slow loop', '\ndo work(400); while (true)', 2],
  ['a loop whose error is caught', 'for (;;) try {\n for (;;) work(1);\n} catch {}', 2],
])('%s that never ends is stopped at its own line', (_, code, line) => {
  expect(run(code)).toEqual({ name: 'EndlessLoop', line });
  expect(Date.now()).toBeLessThan(3000);
});

test("a user's clicks are timed apart, even if no timer runs between them", () => {
  const clicks = (isTrusted) => `const f = () => work(10);
    Array(900).fill().forEach(() => (click(${isTrusted}), f())); 'ended'`;
  expect(run(clicks(true)).value).toBe('ended');
  expect(run(clicks(false)).name).toBe('EndlessLoop');
});

test('calls that never end are stopped, with no loop in them', () => {
  const code = 'const f = (n) => (work(1), n ? f(n - 1) + f(n - 1) : 0);\nf(99)';
  expect(run(code)).toEqual({ name: 'EndlessLoop', line: 1 });
  expect(Date.now()).toBeLessThan(5000);
});

test("a function keeps its own 'use strict'", () => {
  expect(run("function f() { 'use strict'\n return this } f()")).toHaveProperty('value', undefined);
});

test.each([
  ['that waits', 'let n = 0; while (n < 99) { n++; work(100); wait(10); } n', 99],
  ['that is stepped through', 'let n = 0; while (n < 9) { n++; work(30000); } n', 9],
  ['with labels', 'let n = 0; a: b: for (const x of [1, 2]) for (;;) { n++; continue a; } n', 2],
  ['before an else', 'let n = 0; if (n) for (;;); else for (const k in [7]) n = k; n', '0'],
  ['with no spaces', 'let n=0;for(;n<2;)for(;n<2;)n++;do{n++}while(n<4);n', 4],
])('a loop %s is left to finish', (_, code, value) => {
  expect(run(code).value).toBe(value);
});

test('# fields show in the console, inherited ones too', () => {
  const { value, readers } = run(
    'class A { #a = 1; static #n; #m() {} } class B extends A { #b; c = 3 } new B()',
  );
  expect(formatLog([value], readers)).toBe("B { c: 3, '#b': undefined, '#a': 1 }");
});

test('code that does not parse is left as it is', () => {
  expect(withHooks('for (;;) {')).toBe('for (;;) {');
});
