import { Linter } from 'eslint';
import { expect, test } from 'vitest';
import { parseSource, readSolutionModule } from '../../model/read.js';
import { compile } from '../compile.js';
import { lintConfig } from './config.js';
import { lint } from './lint.js';
import { expectationsOf } from './table.js';

const model = [readSolutionModule(parseSource('box.ts', 'export class Box { grow(by) {} }'))];

/** The lines that the grader charges for, after it has read past any syntax error. */
function linesOf(rule, text, { language = 'ts', ...setting } = {}) {
  const rules = { [rule]: { points: 1, options: [], ...setting } };
  const { compiled, source } = compile(model, { module: 'box', path: 'box', language, text });
  const leftOut = compiled.findings.filter((each) => each.isLeftOut).map((each) => each.subject);
  const target = { module: 'box', language, repairs: { original: text, leftOut } };
  return lint(expectationsOf(model, { rules }), source, target).findings.map(
    ({ place }) => place.line,
  );
}

const STUB = `import { Lid } from './lid.js';
export class Box {
  #size = 0;
  grow(by) {
    // TODO: replace the throw with your code.
    throw new Error('TODO: Box.grow');
  }
}`;

test.each([
  '// eslint-disable-next-line\n1 == 2;',
  '/* eslint-disable */\n1 == 2;',
  '/* eslint eqeqeq: off */\n1 == 2;',
])('a comment changes nothing: %j', (text) => {
  expect(linesOf('eqeqeq', text)).toEqual([2]);
  const config = lintConfig(expectationsOf(model, { rules: { eqeqeq: 1 } }));
  const messages = new Linter().verify(text, config, 'src/box.js');
  expect(messages.filter(({ ruleId }) => ruleId)).toMatchObject([{ ruleId: 'eqeqeq', line: 2 }]);
});

test('a rule takes options, and can be limited to some files', () => {
  const [rule, options] = ['no-restricted-properties', [{ property: 'sort' }]];
  const text = '[].map(String);\n[].sort();';
  expect(linesOf(rule, text, { options })).toEqual([2]);
  expect(linesOf(rule, text, { options, files: ['box'] })).toEqual([2]);
  expect(linesOf(rule, text, { options, files: ['lid'] })).toEqual([]);
});

test.each([
  'no-unused-vars',
  'no-unused-private-class-members',
  'class-methods-use-this',
  'no-warning-comments',
])('a stub does not break %s', (rule) => {
  expect(linesOf(rule, STUB)).toEqual([]);
  const written = STUB.replace("throw new Error('TODO: Box.grow');", 'return 1; // todo');
  expect(linesOf(rule, written)).not.toEqual([]);
});

test("beside a stub, the student's own code is still charged", () => {
  expect(linesOf('no-unused-vars', `${STUB}\nexport function f() { const a = 1; }`)).toEqual([9]);
});

test('what the grader puts in place of a member that does not parse is not charged', () => {
  const text = 'export class Box {\n  grow(by) {\n    int a = by;\n  }\n  shrink() {}\n}';
  expect(linesOf('no-empty-function', text)).toEqual([5]);
});

test('JavaScript is not asked for types', () => {
  const rule = '@typescript-eslint/explicit-function-return-type';
  expect(linesOf(rule, 'export function f() {}')).toEqual([1]);
  expect(linesOf(rule, 'export function f() {}', { language: 'js' })).toEqual([]);
});

test.each(['no-undef', 'no-unused-vars', 'no-redeclare'])('types do not confuse %s', (rule) => {
  const text = `export function f(a: ParentNode): Generator<Record<string, number>>;
export function f(a: (b: number) => void): void;
export function f(a: unknown): any { console.log(a, document, new Map()); }`;
  expect(linesOf(rule, text)).toEqual([]);
});
