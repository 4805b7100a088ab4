import { expect, test } from 'vitest';
import { expectationsOf } from '../../../engine/analysis/rules/table.js';
import { LanguageTools } from './language.js';

/** The text that each note underlines, with its message and its source. */
async function notesOn(text, rules = {}, language = 'ts') {
  const model = [{ name: 'die', classes: [], functions: [] }];
  const tools = new LanguageTools({ readLib: () => undefined }, expectationsOf(model, { rules }));
  const file = { module: 'die', path: `die.${language}`, language, text };
  const notes = await tools.notes([file], file.path);
  return notes.map(({ from, to, message, source }) => [text.slice(from, to), message, source]);
}

test('a missing brace gets one note, on the line that opens it', async () => {
  const notes = await notesOn(`export class Die {
  roll(): number {
    if (Math.random() < 0.5) {
      return 1;
    return 2;
  }

  toString(): string {
    return 'die';
  }
}
`);
  expect(notes).toEqual([
    ['if (Math.random() < 0.5) {', expect.stringContaining('never closed'), 'Syntax'],
  ]);
});

test('a habit from Java is named', async () => {
  const notes = await notesOn('export class Die {\n  roll() {\n    int sides = 6;\n  }\n}\n');
  expect(notes).toEqual([['int sides = 6;', expect.stringContaining('Java'), 'Syntax']]);
});

test("the margin has the lab's rules, each on the code that breaks it", async () => {
  const text = 'export function roll(a) {\n  let b = a == 1;\n  total = b;\n}\n';
  expect(await notesOn(text, { 'strict-mode': 1, eqeqeq: 1, 'prefer-const': 0 }, 'js')).toEqual([
    ['b', expect.stringContaining('never reassigned'), 'Advice, from the rule prefer-const'],
    ['==', "Expected '===' and instead saw '=='.", 'Grading rule eqeqeq'],
    ['total', expect.stringContaining('never declared'), 'Grading rule'],
  ]);
  expect(await notesOn(text, {}, 'js')).toEqual([]);
});

test.each(['with (a) {}', 'delete a;', 'function f(b, b) {}', 'a = 010;'])(
  'what strict mode forbids is a syntax error: %s',
  async (line) => {
    const notes = await notesOn(`export let a;\n${line}\n`, {}, 'js');
    expect(notes).toEqual([[line, expect.any(String), 'Syntax']]);
  },
);
