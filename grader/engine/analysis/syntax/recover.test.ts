import { describe, expect, test } from 'vitest';
import { edited } from '../../../dev/testing/grading.js';
import { solutionText } from '../../../dev/testing/workspace.js';
import { wordsOf } from '../../finding.js';
import { readModule } from '../../model/read.js';
import { seededRandom } from '../../sandbox/guest/random.js';
import { recover } from './recover.js';

const cards = solutionText('crazy-eights', 'cards.ts');
const lineOf = (text, part) => text.slice(0, text.indexOf(part)).split('\n').length;
const membersIn = ({ source }) =>
  readModule(source).classes.flatMap(({ name, members }) =>
    members.map((member) => `${name}.${member.name}`),
  );
const ALL = membersIn(recover('cards', cards).parsed);

describe.each([
  ['as given', (text) => text],
  ['with tabs', (text) => text.replace(/^( {2})+/gm, (spaces) => '\t'.repeat(spaces.length / 2))],
])('indented %s', (_, restyle) => {
  test.each([
    ['for (let i', 'for (int i', 'Deck.shuffle', /^int before a name/, true],
    ["['clubs',", '[“clubs”,', 'Card.SUITS', /^“ is a curly quote/, true],
    ['length - 1', 'length – 1', 'Deck.shuffle', /^– is a long dash/, true],
    ["=== '8'", "=== '8", 'Card.matches', /Unterminated string/, true],
    ['return this.#cards[index];', 'return this.#cards.', 'Hand.getCard', /syntax error/, true],
    ['addCard(card: Card): void', 'public void addCard(Card card)', 'Hand.addCard', /Java/, true],
    ['drawCard(): Card', 'function drawCard()', 'Deck.drawCard', /not start with function/, true],
    ['this.#cards.push(card)', '#cards.push(card)', 'Hand.addCard', /needs an object/, true],
    ['const card =', 'let card; let card =', 'Deck.drawCard', /already been declared/, true],
    ['    this.#label =', '<<<<<<< HEAD\n    this.#label =', 'Hand.constructor', /merge/, true],
    ['return this.#rank;', 'return this.#rank; }', 'Card.rank', /one too many/, false],
    ['export class Hand {', 'export class Hand() {', 'Hand', /syntax error/, false],
  ])('%s written as %s is one slip, at its line', (from, to, subject, message, isLeftOut) => {
    const text = restyle(edited(cards, [from, to]));
    const { parsed, findings } = recover('cards', text);
    expect(findings).toMatchObject([{ subject, isLeftOut, place: { line: lineOf(cards, from) } }]);
    expect(wordsOf(findings[0]).what).toMatch(message);
    expect(membersIn(parsed)).toEqual(ALL);
    expect(parsed.source.text.split('\n')).toHaveLength(text.split('\n').length);
  });
});

test.each([
  ['suit));\n      }', 'suit));', 'for (const rank', 'Deck.constructor'],
  ["draw.');\n    }", "draw.');", 'if (card ===', 'Deck.drawCard'],
  ['this.#suit;\n  }', 'this.#suit;', 'get suit', 'Card.suit'],
  ['[this.#suit];\n  }\n}', '[this.#suit];\n  }', 'export class Card', 'Card'],
])('a missing brace after %j is placed at the one that is open', (from, to, opener, subject) => {
  const { parsed, findings } = recover('cards', edited(cards, [from, to]));
  expect(findings).toMatchObject([
    { subject, place: { line: lineOf(cards, opener) }, isLeftOut: false },
  ]);
  expect(parsed.code).toBe(recover('cards', cards).parsed.code);
});

test('of a class and its stub in one file, the stub is left out', () => {
  const stub = "export class Deck {\n  shuffle() {\n    throw new Error('TODO');\n  }\n}\n";
  for (const text of [stub + cards, cards + stub]) {
    const { parsed, findings } = recover('cards', text);
    expect(findings).toMatchObject([{ subject: 'Deck', place: { line: lineOf(text, stub) } }]);
    expect(membersIn(parsed)).toEqual(ALL);
  }
});

test('a field in Java’s form is not charged to the getter of its name', () => {
  const { findings } = recover(
    'cards',
    edited(cards, ['#rank: string;', 'private String rank;\n  #rank;']),
  );
  expect(findings.map(({ subject }) => subject)).toEqual(['Card']);
});

test('a file with no indents loses only the broken member', () => {
  const flat = edited(cards, ['for (let i', 'for (int i']).replace(/^ +/gm, '');
  const { parsed, findings } = recover('cards', flat);
  expect(findings.map(({ subject }) => subject)).toEqual(['Deck.shuffle']);
  expect(membersIn(parsed)).toEqual(ALL);
});

test.each([
  ['fences and prose', `Here it is:\n\`\`\`ts\n${cards}\`\`\`\nGood luck!`, 2],
  ['one fence', `\`\`\`\n${cards}`, 1],
  ['a page', `<body>\n<script type="module">\n${cards}</script>\n</body>`, 2],
])('classes are found inside %s', (_, text, line) => {
  const { parsed, findings } = recover('cards', text);
  expect(findings).toMatchObject([{ subject: 'cards', place: { line } }]);
  expect(membersIn(parsed)).toEqual(ALL);
});

test('a fence in a comment or a template is the student’s own text', () => {
  const text = `/*\n\`\`\`\n*/\nconst page = \`\n<script>\n\`;\n${cards}`;
  expect(recover('cards', text).findings).toEqual([]);
});

test('broken top-level code costs no class, and a broken function no other', () => {
  const functions = 'export function a() {\n  return 1 +;\n}\nexport const b = () => 2;\n';
  const { parsed, findings } = recover('cards', `${cards}}\nnew Deck().#cards;\n${functions}`);
  expect(findings.map(({ subject }) => subject).sort()).toEqual(['Hand.removeCard', 'a', 'cards']);
  expect(membersIn(parsed)).toEqual(ALL);
  expect(readModule(parsed.source).functions.map(({ name }) => name)).toEqual(['a', 'b']);
});

test('whichever bracket or quote is deleted from a body, the other members are all there', () => {
  const random = seededRandom(7);
  const places = [...cards.matchAll(/(?<=^ {4,}\w.*)[(){}[\]']/gm)].map(({ index }) => index);
  for (let round = 0; round < 15; round++) {
    const at = places[Math.floor(random() * places.length)];
    const { parsed, findings } = recover('cards', cards.slice(0, at) + cards.slice(at + 1));
    expect(findings, cards.slice(at - 30, at + 10)).toHaveLength(1);
    expect(membersIn(parsed)).toEqual(ALL);
  }
});
