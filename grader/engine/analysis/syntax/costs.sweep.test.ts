// What a bracket, a quote or a comment without its partner costs, and what is said of it.
import { beforeAll, expect, test } from 'vitest';
import { edited, graderFor } from '../../../dev/testing/grading.js';
import { solutionText } from '../../../dev/testing/workspace.js';

const grade = graderFor('scrabble');
const solution = solutionText('scrabble', 'scrabble.ts');
const gradeWith = (...edits) => grade({ 'scrabble.ts': edited(solution, ...edits) });
const lineOf = (part) => solution.slice(0, solution.indexOf(part)).split('\n').length;

let withoutBrace;
beforeAll(async () => void (withoutBrace = await gradeWith(['(tile);\n      }', '(tile);'])));

test.each([
  ["'4px'", "'4px", 'unmatched-quote'],
  ['.fill(null))', '.fill(null)', 'missing-bracket'],
  ['[tileIndex]', '[tileIndex]]', 'extra-bracket'],
  [
    '/** Makes a player with this name, an empty hand and a score of 0. */',
    '/**',
    'unclosed-comment',
  ],
])('%s written as %s costs what a brace does', async (from, to, slip) => {
  const { score, causes } = await gradeWith([from, to]);
  expect(causes).toMatchObject([{ slip, line: lineOf(from), isLineProved: true }]);
  expect(score).toBe(withoutBrace.score);
});

test.each([
  ['a wrong guess at the bracket', '(cols).fill', '(cols.fill', 'Board.constructor'],
  ['a broken first line', 'drawTiles(tileBag', 'drawTilestileBag', 'Player.drawTiles'],
])('after %s, only the syntax error is named', async (_, from, to, subject) => {
  const { causes } = await gradeWith([from, to]);
  expect(causes).toMatchObject([{ kind: 'syntax', subject, line: lineOf(from) }]);
});

test('a field that is left out is not called a mistake of the constructor’s', async () => {
  const { causes } = await gradeWith(['hand: Tile[];', 'hand = 0 [];'], ['this.hand = [];', '']);
  expect(causes).toMatchObject([{ kind: 'syntax', line: lineOf('hand: Tile[];') }]);
});

test('after a wrong guess in a helper, only the syntax error is named', async () => {
  const { causes } = await gradeWith(
    ['new Array<Tile | null>(cols).fill(null)', 'emptyRow(cols)'],
    ['/** One lettered tile. */', 'const emptyRow = (cols: number) => Array(cols.fill(null);'],
  );
  expect(causes).toMatchObject([{ slip: 'missing-bracket', line: 1 }]);
});
