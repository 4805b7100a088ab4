import { expect, test } from 'vitest';
import { LanguageTools } from './language.js';

/** The text that each note underlines, with its message. */
function syntaxNotesOn(text) {
  const tools = new LanguageTools({ readLib: () => undefined }, undefined);
  const file = { module: 'die', path: 'die.ts', language: 'ts', text };
  return tools
    .notes([file], file.path)
    .map(({ from, to, message }) => [text.slice(from, to), message]);
}

test('a missing brace gets one note, on the line that opens it', () => {
  const notes = syntaxNotesOn(`export class Die {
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
  expect(notes).toEqual([['if (Math.random() < 0.5) {', expect.stringContaining('never closed')]]);
});

test('a habit from Java is named', () => {
  const notes = syntaxNotesOn('export class Die {\n  roll() {\n    int sides = 6;\n  }\n}\n');
  expect(notes).toEqual([['int sides = 6;', expect.stringContaining('Java')]]);
});
