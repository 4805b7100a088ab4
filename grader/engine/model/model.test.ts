import { expect, test } from 'vitest';
import { compareClass, findClass } from './compare.js';
import { parseSource, readModule, readSolutionModule } from './read.js';

const read = (text, file = 'box.ts') => readModule(parseSource(file, text));
const solution = (text) => readSolutionModule(parseSource('box.ts', text));
const TODO = "throw new Error('TODO: Box.grow');";

test.each([
  [`grow() { ${TODO} }`, 'todo'],
  [`constructor() { super(1); ${TODO} }`, 'todo'],
  [`grow = () => { console.log('here'); ${TODO} }`, 'todo'],
  ['grow() {}', 'empty'],
  ['grow() { return; }', 'empty'],
  ["grow() { console.log('size', this.size); return null; }", 'empty'],
  ['grow = () => undefined', 'empty'],
  ['grow() { console.log(this.items.pop()); }', 'written'],
  ["grow() { throw new Error('full'); }", 'written'],
  ['constructor(public size) {}', 'written'],
  ['static SIZES = [];', 'empty'],
  ['static SIZES = []; static { this.SIZES.push(1); }', 'written'],
  ['size: number;', 'empty'],
  ['size; constructor() { Object.assign(this, { size: 1 }); }', 'written'],
  ['size = 0;', 'written'],
  ['\n// TODO: give size its value.\nsize = 0;', 'empty'],
  ['#size;', 'written'],
])('the body of %j is %s', (member, body) => {
  const [first] = read(`class Box { ${member} }`).classes[0].members;
  expect([first.body, first.todoLine]).toEqual([body, undefined]);
});

test('a TODO throw beside real code has its line', () => {
  const [grow] = read(`class Box { grow() { this.n++;\n${TODO} } }`).classes[0].members;
  expect(grow).toMatchObject({ body: 'written', todoLine: 2 });
});

test("a solution's model holds no helper and nothing of a body", () => {
  const model = solution(`class Secret {} function secret() {}
    /** @internal */
    interface SecretLink {}
    class Box {
      /** @internal */
      #secret;
      #size = secret('secret'); grow(by = secret()) { this.secret = this.secretToo; } }
    /** How many. @given */ const COUNT = 5;
    export { Box, COUNT };`);
  expect(JSON.stringify(model)).not.toMatch(/secret/i);
  expect(model).toMatchObject({
    classes: [{ name: 'Box' }],
    functions: [],
    given: [{ name: 'COUNT', doc: 'How many.' }],
  });
});

test('of a stub and a written class, findClass takes the written one', () => {
  const modules = [
    read(`class Box { grow() { ${TODO} } }`),
    read('class Box { grow() { return 1; } }', 'other.js'),
  ];
  expect(findClass(modules, 'Box')).toMatchObject({ module: 'other', language: 'js' });
});

test('a class that extends itself, or a line of thousands, still has an end', () => {
  const line = Array.from({ length: 2000 }, (_, n) => `class A${n} extends A${n + 1} {}`).join('');
  expect(findClass([read(line)], 'A0').ancestors).toHaveLength(21);
  expect(findClass([read('class A extends A {}')], 'A').ancestors).toEqual(['A']);
});

test('each member gets its partner', () => {
  const [expected] = solution(
    'export class Box { #size; constructor() {} get size() {} grow() {} shrink() {} }',
  ).classes;
  const written = read(
    'class Base { grw() {} } class Box extends Base { _size; Box() {} getSize() {} help() {} }',
  );
  const { members, extras } = compareClass(expected, findClass([written], 'Box'));
  expect(members.map(({ partner, difference }) => [partner?.name, difference.rule])).toEqual([
    ['_size', 'private-fields'],
    ['Box', 'class-shape'],
    ['getSize', 'class-shape'],
    ['grw', 'class-shape'],
    [undefined, 'class-shape'],
  ]);
  expect(extras.map(({ name }) => name)).toEqual(['help']);
});
