import { expect, test } from 'vitest';
import { dropEmojiSelectors } from './symbols.js';

test('an emoji keeps its selector where the solution has it too', () => {
  const solution = "const LIFE = '♥\ufe0f';";
  expect(dropEmojiSelectors('a.ts', solution, solution)).toEqual({ text: solution, notes: [] });
});
