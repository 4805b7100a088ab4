import * as parser from '@typescript-eslint/parser';
import { RuleTester } from 'eslint';
import { describe, it } from 'vitest';
import { classShape } from './class-shape.js';
import { namedExports } from './named-exports.js';
import { privateFields } from './private-fields.js';
import { strictMode } from './strict-mode.js';

RuleTester.describe = describe;
RuleTester.it = it;
const tester = new RuleTester({ languageOptions: { parser, sourceType: 'module' } });

const member = (name, kind, isStatic = false) => ({ name, kind, isStatic });
const box = (...members) => [[{ name: 'Box', members }]];

/** `invalid` holds the code, then the id or the text of each message. */
function check(name, rule, options, valid, invalid) {
  const common = { options, filename: 'box.ts' };
  tester.run(name, rule, {
    valid: valid.map((code) => ({ ...common, code })),
    invalid: invalid.map(([code, ...errors]) => ({
      ...common,
      code,
      errors: errors.map((error) =>
        error.includes(' ') ? { message: error } : { messageId: error },
      ),
    })),
  });
}

check(
  'private-fields',
  privateFields,
  box(member('#size', 'field'), member('size', 'getter'), member('#grow', 'method')),
  [
    'class Box { #size = 0; #grow() {} get size() { return this.#size; } }',
    'class Box { readonly #size = 0; #grow = () => {}; #extra = 1; helper = 2; }',
    'const Box = class { #size; #grow() {} };',
    'class Base { #size; #grow() {} } class Box extends Base {}',
    'class Other { size = 0; }',
  ],
  [
    ['class Box { private size = 0; #grow() {} }', 'keyword'],
    ['class Box { private _size = 0; #grow() {} }', 'keyword'],
    ['class Box { constructor(private size = 0) {} #grow() {} }', 'keyword'],
    ['class Box { #size; private grow() {} }', 'keyword'],
    ['class Box { _size = 0; #grow() {} }', 'underscore'],
    ['class Box { constructor() { this._size = 0; } #grow() {} }', 'underscore'],
    ['class Box { #size; _size = 0; #grow() {} }', 'underscore'],
    ['class Box { size = 0; grow() {} }', 'public', 'public'],
    ['class Box { #Size = 0; #grow() {} }', 'Box has #Size. Did you mean #size?'],
    ['class Box { #count = 0; #grow() {} get size() { return 0; } }', 'missing'],
    ['class Box { constructor() { this.#size = 0; } #grow() {} }', 'missing'],
  ],
);

check(
  'named-exports',
  namedExports,
  box(),
  [
    'export class Box {}',
    'class Box {} export { Box };',
    'class Crate {} export { Crate as Box };',
    'export const Box = class {};',
    'export class Box {} export default Box;',
  ],
  [
    ['class Box {}', 'notExported'],
    ['class Box {} export type { Box };', 'notExported'],
    ['class Box {} export { Box as Crate };', 'notExported'],
    ['class Box {} module.exports = { Box };', 'notExported'],
    ['export default class Box {}', 'asDefault'],
    ['class Box {} export default Box;', 'asDefault'],
    ['export class box {}', 'Box is missing, but there is a class box. Did you mean Box?'],
    ['', 'missing'],
  ],
);

check(
  'class-shape, of getters and methods',
  classShape,
  box(member('#size', 'field'), member('size', 'getter'), member('toString', 'method')),
  [
    'class Box { #size; get size() { return 0; } toString() {} helper() {} }',
    'class Box { get size() { return 0; } toString = () => ""; }',
    'class Box { get size() { return 0; } constructor() { this.toString = () => ""; } }',
    'class Box { size = 0; toString() {} }',
    'class Box { private size = 0; toString() {} }',
    'class Base { get size() { return 0; } } class Box extends Base { toString() {} }',
    'class Box extends Box { get size() { return 0; } toString() {} }',
  ],
  [
    [
      'class Box { size() {} toString() {} }',
      'Box.size is a method, but the diagram shows a getter.',
    ],
    ['class Box { #size = 0; size = this.#size; toString() {} }', 'wrongKind'],
    ['class Box { get size() {} get toString() {} }', 'wrongKind'],
    ['class Box { get size() {} tostring() {} }', 'Box has tostring. Did you mean toString?'],
    ['class Box { getSize() {} toString() {} }', 'Box has getSize. Did you mean size?'],
    ['class Box { get size() {} static toString() {} }', 'isStatic'],
    ['class Box { static #size; get size() {} toString() {} }', 'isStatic'],
    ['class Box { get size() {} private toString() {} }', 'hidden'],
    ['class Box { #size; }', 'missing', 'missing'],
  ],
);

check(
  'class-shape, of fields',
  classShape,
  box(
    member('SIZES', 'field', true),
    member('label', 'field'),
    member('constructor', 'constructor'),
  ),
  [
    'class Box { static SIZES = []; label = ""; }',
    'class Box { static readonly SIZES = Object.freeze([]); constructor(public label) {} }',
    'class Box { static { this.SIZES = []; } constructor(label) { this.label = label; } }',
    'class Box { label; } Box.SIZES = [];',
    'class Box { static get SIZES() {} get label() {} set label(text) {} }',
  ],
  [
    ['class Box { SIZES = []; label; }', 'notStatic'],
    ['class Box { static SIZES; #label; }', 'hidden'],
    ['class Box { static SIZES; get label() {} }', 'wrongKind'],
    ['class Box { static SIZES; label; constuctor() {} }', 'misspelt'],
  ],
);

check(
  'strict-mode',
  strictMode,
  [],
  [
    'export class Box { grow() { let size; size = 1; console.log(size); } }',
    '"use strict"; export class Box {}',
    '"use strict"; module.exports = {};',
    'class Box {}',
    'class Box { get size() {} set size(n) {} grow() { this.size = 1; } }',
    '// I did not need @ts-ignore here\nexport class Box {}',
  ],
  [
    ['export class Box { grow() { total = 1; } }', 'undeclared'],
    ['export class Box { grow() { for (item of []) {} } }', 'undeclared'],
    ['export class Box { grow() { name = 1; Array = 2; } }', 'undeclared', 'undeclared'],
    ['class Box { get size() {} constructor() { this.size = 1; } }', 'getterOnly'],
    ['class Box {} module.exports = { Box };', 'sloppy'],
    ['// @ts-nocheck\nexport class Box {}', 'silenced'],
    ['export class Box {\n/* why\n * @ts-ignore */\n}', 'silenced'],
    ['export class Box {\n// @ts-expect-error\n}', 'silenced'],
  ],
);
