import fs from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { labNames, loadLab } from '../../node/lab.js';
import { readLabModel } from '../../node/solution.js';
import { expectationsOf } from '../../engine/analysis/rules/config.js';
import { stubPath } from '../../author/stubs/index.js';
import { solutionText } from '../../dev/testing/workspace.js';
import { inspect } from './inspect.js';

function inspected(labName, texts, earlier?) {
  const lab = loadLab(labName);
  const files = Object.entries(texts).map(([path, text]) => {
    const [module, language] = path.split('.');
    return { module, path, language, text };
  });
  const { modules } = expectationsOf(readLabModel(lab), lab.settings);
  return inspect({ files, unusable: { game: 'game.ts is missing.' }, notes: [] }, modules, earlier);
}

const members = ({ report }) =>
  report.checklist.flatMap(({ name, members }) => members.map((member) => ({ name, ...member })));
const toDo = (inspection) =>
  members(inspection)
    .filter(({ done }) => !done)
    .map(({ name, label, note }) => [name, label, note].filter(Boolean).join(' | '));

const cards = solutionText('crazy-eights', 'cards.ts');
const game = solutionText('crazy-eights', 'game.ts');
const scrabble = solutionText('scrabble', 'scrabble.ts');

function edited(text, ...edits) {
  return edits.reduce((before, [from, to]) => {
    expect(before).toMatch(from);
    return before.replace(from, to);
  }, text);
}
const withCards = (...edits) =>
  inspected('crazy-eights', { 'cards.ts': edited(cards, ...edits), 'game.ts': game });

describe.each(labNames())('%s', (name) => {
  const lab = loadLab(name);

  test('the solution has nothing left to do', () => {
    const texts = lab.modules.map((module) => [`${module}.ts`, solutionText(name, `${module}.ts`)]);
    const inspection = inspected(name, Object.fromEntries(texts));
    expect(toDo(inspection)).toEqual([]);
    expect(inspection.report.problems).toEqual([]);
  });

  const rightDir = path.join(lab.dirs.tests, 'right');
  const variants = fs.existsSync(rightDir) ? fs.readdirSync(rightDir) : [];

  test.each(variants)('the right solution %s has nothing left to do', (variant) => {
    const dir = path.join(rightDir, variant);
    const texts = fs
      .readdirSync(dir)
      .map((file) => [file, fs.readFileSync(path.join(dir, file), 'utf8')]);
    const inspection = inspected(name, Object.fromEntries(texts));
    expect(toDo(inspection)).toEqual([]);
    expect(inspection.report.problems).toEqual([]);
  });

  test.each(lab.settings.languages)('the %s stubs load, and have nothing done', (language) => {
    const texts = lab.modules.map((module) => [
      `${module}.${language}`,
      fs.readFileSync(stubPath(lab, module, language), 'utf8'),
    ]);
    const inspection = inspected(name, Object.fromEntries(texts));
    expect(members(inspection).length).toBeGreaterThan(0);
    expect(members(inspection).filter(({ done, note }) => done || note)).toEqual([]);
    expect(inspection.report.problems).toEqual([]);
  });
});

const SUITS = /static SUITS.*/;
const SIZE = /get size\(\): number \{[^}]*\}/;

test.each([
  ['a frozen static', [SUITS, "static readonly SUITS = Object.freeze(['a'] as const);"]],
  ['a static block', [SUITS, "static SUITS: string[] = []; static { this.SUITS.push('a'); }"]],
  ['a static getter', [SUITS, "static get SUITS() { return ['a']; }"]],
  ['a static set afterwards', [SUITS, 'static SUITS = [];'], [/$/, "Card.SUITS = ['a'];"]],
  ['an arrow function', ['matches(other: Card): boolean {', 'matches = (other: Card) => {']],
  ['an export list', [/export class/g, 'class'], [/$/, 'export { Card, Deck, Hand };']],
  ['a class expression', ['export class Card', 'export const Card = class']],
  ['a comment left in', [SIZE, "get size() { /* throw new Error('TODO') */ return 1; }"]],
  ['no constructor', [/constructor\(\) \{.*?\n {2}\}/s, '']],
  [
    'a helper class to inherit from',
    [SIZE, ''],
    [
      'export class Deck',
      'class Pile { get size() { return 1; } }\nexport class Deck extends Pile',
    ],
  ],
])('%s counts as done', (_, ...edits) => {
  const inspection = withCards(...edits);
  expect(toDo(inspection)).toEqual([]);
  expect(inspection.report.problems).toEqual([]);
});

test.each([
  'constructor(public letter: string, readonly points: number) {}',
  'letter; points; constructor(letter, points) { Object.assign(this, { letter, points }); }',
  'constructor(letter, points) { this.letter = letter; this.points = points; }',
])('public fields count as done with %s', (body) => {
  const text = edited(scrabble, [/class Tile \{.*?\n\}/s, `class Tile { ${body} }`]);
  expect(toDo(inspected('scrabble', { 'scrabble.ts': text }))).toEqual([]);
});

test.each([
  [[SIZE, 'get size(): number {}'], 'Deck | get size'],
  [[SIZE, 'size() { return 1; }'], 'Deck | get size | Yours is size()'],
  [['toString', 'tostring'], 'Card | toString() | Yours is tostring()'],
  [['static SUITS', 'SUITS'], 'Card | static SUITS | Yours is SUITS'],
  [['#rank: string;', ''], 'Card | #rank'],
])('%j leaves one thing to do', (edit, expected) => {
  expect(toDo(withCards(edit))).toEqual([expected]);
});

test.each([
  [['export class Deck', 'class Deck'], 'cards.ts does not export Deck', /only what/, 57],
  [['export class Deck', 'export default class Deck'], 'cards.ts does not export Deck', /def/, 57],
  [['class Deck', 'class deck'], 'cards.ts does not export Deck', /spelling/, undefined],
  [['return card;', 'return card card;'], 'cards.ts has a syntax error', /bracket/, 94],
  [[/^/, "\nimport './util.js';"], "cards.ts cannot import './util.js'", /'\.\/game\.js'/, 2],
])('%j is explained', (edit, title, advice, line) => {
  const place = line && { file: 'cards.ts', line };
  expect(withCards(edit).report.problems).toMatchObject([
    { title, advice: expect.stringMatching(advice), place },
  ]);
});

test('a missing file is explained, and the other is still listed', () => {
  const inspection = inspected('crazy-eights', { 'cards.ts': cards });
  expect(inspection.report.problems).toMatchObject([{ advice: 'game.ts is missing.' }]);
  expect(toDo(inspection).filter((line) => /^(Card|Deck|Hand) /.test(line))).toEqual([]);
});

test('a syntax error does not take away the ticks', () => {
  const broken = { 'cards.ts': `${cards}{`, 'game.ts': game };
  expect(toDo(inspected('crazy-eights', broken, withCards()))).toEqual([]);
});
