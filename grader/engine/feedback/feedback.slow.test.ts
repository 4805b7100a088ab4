import { expect, test } from 'vitest';
import {
  edited,
  failedGroups,
  failures,
  feedbackOf,
  graderFor,
} from '../../dev/testing/grading.js';
import { solutionText } from '../../dev/testing/workspace.js';

const grade = graderFor('crazy-eights');
const cards = solutionText('crazy-eights', 'cards.ts');
const lineOf = (text) => cards.slice(0, cards.indexOf(text)).split('\n').length;
const withEdit = (...edits) => grade({ 'cards.ts': edited(cards, ...edits) });

test('a wrong value: the call, both values, the line of the return, the hint and the log', async () => {
  const result = await withEdit([
    'return this.#cards.splice(index, 1)[0]',
    "console.log('at', index, [{ a: 1 }]); return this.#cards.splice(index, 1)",
  ]);
  expect(feedbackOf(result, 'Hand.removeCard returns').split('\n')).toEqual([
    'With the hand A♠ 7♦ K♣, removeCard(1) returned an array, [7♦]. Expected the card 7♦.',
    `cards.ts:${lineOf('splice(index')}`,
    expect.stringMatching(/^Hint: splice/),
    'Your console.log output:',
    '  at 1 [{a: 1}]',
  ]);
});

test('with no return to point at, the place is where the member is declared', async () => {
  const result = await withEdit(['return this.#cards[index];', 'this.#cards[index];']);
  expect(feedbackOf(result, 'Hand.getCard returns')).toContain(
    `\ncards.ts:${lineOf('getCard(')}\n`,
  );
});

test.each([
  ['this.#rank = rank;', 'this.rank = rank;', 'Card.rank', 'has only a getter'],
  ['return this.#suit;', 'return this.suit;', 'Card.suit', 'Does something call itself?'],
  ['(i + 1));', '(i + 1))', 'Deck.shuffle', 'end this one with a semicolon'],
  ['return this.#label;', 'return label;', 'Hand.label', 'Nothing here declares label.'],
  ['this.#cards.push(card);', 'this.#cards.add(card);', 'Hand.addCard', 'Check the spelling'],
  [
    'this.#cards.push(card);',
    'this.hand.push(card);',
    'Hand.addCard',
    "left of 'push' is undefined",
  ],
  ['get size()', 'size()', 'Deck.size', 'Deck.size is a method, but should be a getter.'],
  ['static RANKS', 'RANKS', 'Card.RANKS', 'Card.RANKS is not static'],
  ['Card.SUIT_SYMBOLS[', 'this.SUIT_SYMBOLS[', 'Card.toString', 'left of a [ is undefined'],
  ['toString()', 'tostring()', 'Card.toString', 'Did you mean toString?'],
])('%s written as %s is explained, at its line', async (from, to, check, explanation) => {
  const feedback = feedbackOf(await withEdit([from, to]), check);
  expect(feedback).toContain(explanation);
  expect(feedback).toContain(`cards.ts:${lineOf(from)}`);
});

test('a check that leans on a broken member says to mend that first', async () => {
  const result = await withEdit(['this.#cards.push(card);', '']);
  expect(feedbackOf(result, 'Hand.getCard returns')).toContain('Mend Hand.addCard first');
  expect(feedbackOf(result, 'Hand.addCard')).not.toContain('Mend');
});

test.each([
  [
    'a loop',
    'const top = this.topCard;',
    'while (this.topCard.matches(this.topCard)) {} const top = 0;',
  ],
  ['recursion', 'const top = this.topCard;', 'const top = this.topCard.rank + this.#reshuffle();'],
])('%s without end is laid at the member that has it', async (_, from, to) => {
  const game = solutionText('crazy-eights', 'game.ts');
  const result = await grade({ 'game.ts': edited(game, [from, to]) });
  expect(feedbackOf(result, 'CrazyEights.drawCard')).toContain(
    'That happened in CrazyEights.#reshuffle.',
  );
});

test('strings that look the same are told apart', async () => {
  const result = await withEdit(["'♥'", "'♥\\uFE0F'"]);
  expect(feedbackOf(result, 'Card.SUIT_SYMBOLS')).toContain('was "♥\\uFE0F". Expected "♥".');
});

test('a getter that leaks its array is seen through the proxies', async () => {
  const result = await withEdit(['[...this.#cards]', 'this.#cards']);
  expect(failures(result).map(({ name }) => name)).toEqual(['Hand.cards is a copy']);
});

test('browser code that is right loses nothing', async () => {
  const result = await withEdit(
    ['Math.random()', '(crypto.getRandomValues(new Uint32Array(1))[0] / 2 ** 32)'],
    [
      'toString(): string {',
      'toString(): string { console.log(this); console.time("t"); console.table([]);',
    ],
    ['export class Hand', 'setTimeout(() => new Date(), performance.now());\nexport class Hand'],
    [
      'export class Deck',
      'if (import.meta.url) console.log(await Promise.resolve(1));\nexport class Deck',
    ],
    ['of Card.RANKS', 'of structuredClone(Card.RANKS)'],
  );
  expect(failedGroups(result)).toEqual([]);
});

test('slow top-level trial code does not use up the budget', async () => {
  const trial = 'for (let i = 0; i < 3000; i++) new Deck().shuffle();';
  expect(failedGroups(await grade({ 'cards.ts': cards + trial }))).toEqual([]);
});

test('what one check changes does not reach the next, deep in a large array either', async () => {
  const result = await withEdit(
    ['export class Hand', 'const uses = new Uint8Array(2e6);\nexport class Hand'],
    ['return this.#cards[index];', 'throw new Error(`use ${++uses[1e6]}`);'],
  );
  const uses = failures(result).map(({ feedback }) => /use \d+/.exec(feedback)?.[0]);
  expect(uses).toEqual(['use 1', 'use 1']);
});

test('ten runs of a faulty submission agree, whatever it asks of chance and the clock', async () => {
  const faulty = edited(
    cards,
    ['(i + 1)', 'i'],
    ['return this.#label;', 'return `${Math.random()} ${Date.now()} ${new Date().getTime()}`;'],
    ['return this.#cards[index];', 'for (;;) console.log(Math.random());'],
  );
  const runs = new Set();
  for (let run = 0; run < 10; run++)
    runs.add(JSON.stringify({ ...(await grade({ 'cards.ts': faulty })), seconds: 0 }));
  expect(runs.size).toBe(1);
  expect(failedGroups(JSON.parse([...runs][0]))).toEqual(['Deck', 'Hand']);
});

test('checks left when the budget is spent score 0, say why, and are still listed', async () => {
  const [whole, cut] = [await grade(), await grade({}, { budgetMs: 0 })];
  expect(cut.checks.map(({ name }) => name)).toEqual(whole.checks.map(({ name }) => name));
  expect(cut.score).toBe(0);
  expect(feedbackOf(cut, 'Player.name')).toMatch(/^Not run: earlier checks used up/);
  expect(cut.flags).toHaveLength(1);
});
