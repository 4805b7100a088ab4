// Deletes and doubles every `)`, `]`, quote and `*/` of both solutions, one at a time.
import { expect, test } from 'vitest';
import { solutionText } from '../../../dev/testing/workspace.js';
import { readModule } from '../../model/read.js';
import { bareLines } from './outline.js';
import { recover } from './recover.js';

const lineAt = (text, at) => text.slice(0, at).split('\n').length;
const tokensOf = ({ code, tokens }) =>
  tokens.map(({ start, end }) => code.slice(start, end)).join();

function* slipsIn(text) {
  const bare = bareLines(text).join('\n');
  for (const { 0: mark, index: at } of text.matchAll(/[)\]'"`]|\*\//g)) {
    if (mark !== '*/' && bare[at] !== mark) continue;
    const [before, after] = [text.slice(0, at), text.slice(at + mark.length)];
    const start = mark === '*/' ? before.lastIndexOf('/*') : at;
    yield { slipped: before + after, line: lineAt(text, start) };
    yield { slipped: before + mark + mark + after, line: lineAt(text, at) };
  }
}

// The last number is of the slips that are mended in a way that parses, but is not what was meant.
test.each([
  ['crazy-eights', 'cards.ts', 1],
  ['crazy-eights', 'game.ts', 1],
  ['scrabble', 'scrabble.ts', 2],
])('each slip in %s/%s is named on its line', (lab, file, misread) => {
  const text = solutionText(lab, file);
  const meant = recover('file', text).parsed;
  const model = [readModule(meant.source)];
  const others = [...slipsIn(text)].filter(({ slipped, line }) => {
    const { parsed, findings } = recover('file', slipped, model);
    expect(findings, slipped.split('\n')[line - 1]).toMatchObject([
      { place: { line }, isLeftOut: false },
    ]);
    return tokensOf(parsed) !== tokensOf(meant);
  });
  expect(others.map(({ slipped, line }) => slipped.split('\n')[line - 1])).toHaveLength(misread);
});
