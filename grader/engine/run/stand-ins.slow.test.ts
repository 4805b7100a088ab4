import { describe, expect, test } from 'vitest';
import {
  edited,
  failedGroups,
  failures,
  feedbackOf,
  graderFor,
} from '../../dev/testing/grading.js';
import { solutionText } from '../../dev/testing/workspace.js';
import { readText } from '../../node/files.js';

const grade = graderFor('crazy-eights');
const cards = solutionText('crazy-eights', 'cards.ts');
const game = solutionText('crazy-eights', 'game.ts');
const stub = (file) => readText(`starter/crazy-eights/${file}`);
const upToDeck = (text) => text.slice(0, text.indexOf('export class Deck'));
const fromDeck = (text) => text.slice(text.indexOf('export class Deck'));
const WRONG_RANK = ['return this.#rank;', 'return this.#suit;'];
const classesFailed = (result) => failedGroups(result).filter((group) => /^[A-Z]/.test(group));

describe('a broken Card costs no other class', () => {
  test.each([
    ['a wrong getter', edited(cards, WRONG_RANK)],
    ['an untouched stub', upToDeck(stub('cards.ts')) + fromDeck(cards)],
    ['no Card at all', fromDeck(cards)],
    ['a misspelt class', edited(cards, ['export class Card ', 'export class card '])],
    ['an undeclared # field', edited(cards, ['  #rank: string;', ''])],
    ['a missing brace', edited(cards, ['return this.#rank;\n  }', 'return this.#rank;'])],
    ['a brace too many', edited(cards, ['return this.#rank;', 'return this.#rank; }'])],
    ['an unclosed string', edited(cards, ["=== '8'", "=== '8"])],
    ['a static that throws', edited(cards, ["['clubs',", '[clubs,'])],
    ['a class expression', edited(cards, WRONG_RANK, ['class Card {', 'const Card = class {'])],
    ['statics set afterwards', `${cards}\nCard.SUITS = ['clubs'];`],
    [
      'trial code that meets the bug',
      `${edited(cards, ['this.#suit = suit', 'this.suit = suit'])}\nnew Deck();`,
    ],
    [
      'an export list',
      `${edited(cards, WRONG_RANK, ['export class', 'class'])}\nexport { Card, Deck, Hand };`,
    ],
  ])('%s', async (_, text) => {
    const result = await grade({ 'cards.ts': text });
    expect(classesFailed(result)).toEqual(['Card']);
    expect(failedGroups(result)).not.toContain('game');
    expect(result.checks.find(({ group }) => group === 'Deck').feedback).toContain(
      'our Card in place',
    );
  });

  test('when Player needs a helper that only the student’s Card has', async () => {
    const result = await grade({
      'cards.ts': edited(cards, [
        'toString()',
        "get isAce() { return this.#rank === 'A'; }\ntostring()",
      ]),
      'game.ts': edited(game, ['{ rank } of', '{ rank, isAce } of'], ["rank === 'A'", 'isAce']),
    });
    expect(classesFailed(result)).toEqual(['Card']);
  });
});

test('top-level code that only reads a broken class still runs', async () => {
  const table =
    'const values: Record<string, number> = {};\nCard.RANKS.forEach((rank) => (values[rank] = +rank));';
  const result = await grade({
    'cards.ts': edited(cards, WRONG_RANK),
    'game.ts': `${edited(game, ['parseInt(rank, 10)', 'values[rank]'])}\n${table}`,
  });
  expect(classesFailed(result)).toEqual(['Card']);
});

test('a broken Hand that Player iterates over costs Player nothing', async () => {
  const result = await grade({
    'cards.ts': edited(cards, [
      'return this.#label;\n  }',
      "return ''; } [Symbol.iterator]() { return this.#cards.values(); }",
    ]),
    'game.ts': edited(game, ['of this.#hand.cards', 'of this.#hand']),
  });
  expect(classesFailed(result)).toEqual(['Hand']);
});

test('a class is never graded on a stand-in for its own parent', async () => {
  const borrowed = `${cards.slice(0, cards.indexOf('export class Hand'))}export class Hand extends Deck {}`;
  const result = await grade({
    'cards.ts': edited(borrowed, ['.length === 0', '.length === -1'], ['.length;', '.length + 1;']),
  });
  expect(feedbackOf(result, 'Hand.size is 0')).toContain('size was 53');
});

test.each([
  ['missing', undefined, 'cards.ts (or cards.js) is missing.'],
  ['not code at all', 'Dear marker, (sorry', 'There is a syntax error at cards.ts:1'],
])('with cards.ts %s, game.ts is graded in full', async (_, text, reason) => {
  const result = await grade({ 'cards.ts': text });
  expect(failedGroups(result)).toEqual(['Card', 'Deck', 'Hand', 'whole-game', 'cards']);
  for (const check of failures(result)) expect(check.feedback).toContain(reason);
});

test('with a syntax error in game.ts, cards.ts is graded in full', async () => {
  const result = await grade({ 'game.ts': edited(game, ['import {', 'import {{']) });
  expect(failedGroups(result)).toEqual(expect.arrayContaining(['whole-game', 'game']));
  expect(failedGroups(result).filter((group) => /^(Card|Deck|Hand|cards)$/.test(group))).toEqual(
    [],
  );
});

test('a student who has finished only Card sees Card green, and earns no other class’s rules', async () => {
  const result = await grade({
    'cards.ts': upToDeck(cards) + fromDeck(stub('cards.ts')),
    'game.ts': stub('game.ts'),
  });
  const earned = new Set(result.checks.filter(({ passed }) => passed).map(({ group }) => group));
  expect([...earned]).toEqual(['Card', 'cards']);
  expect(failedGroups(result)).not.toContain('Card');
  expect(feedbackOf(result, 'Deck.size')).toContain('Deck.constructor is not written yet.');
});

describe('a slip costs its own check only', () => {
  test.each([
    [
      'a type error',
      ['let total = 0;', 'let total = 0; const unused: string = 1;'],
      'game.ts or .js',
    ],
    ['@ts-ignore', ['let total = 0;', '// @ts-ignore\nlet total = 0;'], 'game.ts or .js'],
    ['private beside #', ['  #name: string', '  private #name: string'], 'game.ts or .js'],
    [
      'an unused foreign import',
      ['import {', "import { log } from 'console';\nimport {"],
      'game.ts or .js',
    ],
    ['a missing export', ['export class Player', 'class Player'], 'Player is exported'],
    [
      'a default export',
      ['export class Player', 'export default class Player'],
      'Player is exported',
    ],
    ['an underscore', ['#name', '_name'], 'Player keeps'],
    ['eslint-disable', ['#name', '/* eslint-disable */ _name'], 'Player keeps'],
  ])('%s', async (_, edit, check) => {
    const result = await grade({ 'game.ts': edited(game, edit) });
    expect(failures(result).map(({ name }) => name)).toEqual([expect.stringMatching(`^${check}`)]);
  });

  test('a missing export that the other file imports', async () => {
    const result = await grade({ 'cards.ts': edited(cards, ['export class Hand', 'class Hand']) });
    expect(failures(result).map(({ name }) => name)).toEqual(['Hand is exported by name']);
  });

  test('a public field in place of a # field and its getter', async () => {
    const text = edited(
      game,
      ['  get name(): string {\n    return this.#name;\n  }', ''],
      ['#name', 'name'],
    );
    const result = await grade({ 'game.ts': text });
    expect(failures(result).map(({ name }) => name)).toEqual([
      expect.stringMatching(/^Player keeps/),
    ]);
  });

  test('a wrong type in cards.ts that game.ts then trips over', async () => {
    const text = edited(
      cards,
      ['removeCard(index: number): Card', 'removeCard(index: number): Card[]'],
      ['1)[0]', '1)'],
    );
    expect(failedGroups(await grade({ 'cards.ts': text }))).toEqual(['Hand', 'whole-game']);
  });

  test('a right type in cards.ts that game.ts does not handle', async () => {
    const text = edited(cards, ['drawCard(): Card', 'drawCard(): Card | undefined']);
    expect(failedGroups(await grade({ 'cards.ts': text }))).toEqual(['game']);
  });
});
