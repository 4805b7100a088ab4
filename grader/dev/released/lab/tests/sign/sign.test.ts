import { expect, test } from 'vitest';
import { usePage } from '../../grader/dom/page.js';
import {
  addToRealm,
  insideSandbox,
  nameValues,
  reportGraderLimit,
  show,
  wholeGame,
  worth,
} from '../../grader/suite/kit.js';
import { Sign } from '../../solution/sign/sign.js';

const page = usePage('<p id="wall"></p>');
nameValues('sign', (value) => value instanceof Sign && `[${value.word}]`);
addToRealm('language', (realm) => realm.evaluate(() => void (globalThis.LANGUAGE = 'en'))());

test('Sign.word is the word', worth(20, 'Return the field.'), () => {
  expect(new Sign('open').word, 'For a new sign, word was').toBe('open');
});

test('Sign.louder gives a sign in capitals', worth(20, 'Make a new Sign.'), () => {
  const sign = new Sign('Open');
  expect(sign.louder(), `For ${show(sign)}, louder() returned`).toEqual(new Sign('OPEN'));
});

test('Sign.constructor can be called many times', worth(20, 'Keep the word in a field.'), () => {
  const last = insideSandbox((Class) => [new Class('a'), new Class('b')][0].word, Sign);
  expect(last, 'The first word was').toBe('a');
});

test('Sign.hang writes on the wall', worth(20, 'Use textContent.'), () => {
  new Sign('open').hang();
  if (page.document.querySelector('canvas')) reportGraderLimit('A canvas cannot be graded.');
  expect(page.document.getElementById('wall').textContent, 'The wall read').toBe('open');
});

test('Sign is made, made louder and hung', wholeGame(10, 'Try it on the page.'), () => {
  new Sign('open').louder().hang();
  expect(page.document.getElementById('wall').textContent, 'The wall read').toBe('OPEN');
});
