import { expect, test } from 'vitest';
import { edited, graderFor } from '../../dev/testing/grading.js';
import { solutionText } from '../../dev/testing/workspace.js';

const grade = graderFor('crazy-eights');
const cards = solutionText('crazy-eights', 'cards.ts');
const game = solutionText('crazy-eights', 'game.ts');
const logOf = ({ causes }, subject) => causes.find((each) => each.subject === subject).log;

test('console.log prints the # fields of an object, and of the objects in it', async () => {
  const logging = edited(cards, ['return this.#cards[index];', 'console.log(this); return null;']);
  expect(logOf(await grade({ 'cards.ts': logging }), 'Hand.getCard')[0]).toMatch(
    /^Hand \{#label: North, #cards: \[Card \{#rank: \w+, #suit: \w+\}/,
  );
});

test("it prints no # field of the solution's", async () => {
  const logging = edited(game, ['let total = 0;', 'console.log(this); let total = 1;']);
  const logWith = async (text) =>
    logOf(await grade({ 'cards.ts': text, 'game.ts': logging }), 'Player.score')[0];
  // All of our Hand stands in for one that is missing.
  expect(await logWith('export {};')).toMatch(/^Player \{#name: \w+, #hand: Hand \{\}\}$/);
  // Here our members, and the fields that they need, are put into the student's class.
  const empty = `${cards.slice(0, cards.indexOf('export class Hand'))} export class Hand { #mine = 1; }`;
  expect(await logWith(empty)).toMatch(/#hand: Hand \{(#mine: .*)?\}\}$/);
});
