import { JSDOM } from 'jsdom';
import { expect, test } from 'vitest';
import { gradeOf, settingsWith } from '../../dev/testing/classes.js';
import { feedbackPage } from './feedback-page.js';

const MARKUP = '</title><img src=x onerror="run()">$&';
const files = [{ path: 'game.ts', text: `${'\n'.repeat(64)}${MARKUP}\n` }];
const pageOf = (grade, adjustment?) =>
  feedbackPage(
    { student: { id: '1', name: MARKUP }, entry: {}, adjustment },
    grade && { grade, files },
    settingsWith(),
  );

test('has the final score, the comment, and each cause with its line, all as text', () => {
  const { document } = new JSDOM(pageOf(gradeOf(['Second']), { points: 2, comment: MARKUP }))
    .window;
  const text = (selector) => document.querySelector(selector).textContent;
  expect(text('.score strong')).toBe('93 / 100');
  expect(text('section:nth-of-type(2) p')).toBe(MARKUP);
  expect(text('.cause h3')).toBe('1. Second.run game.ts:65−9');
  expect(text(`.marked${document.querySelector('.cause a').hash}`)).toBe(`${MARKUP}1. Second.run`);
  expect(document.querySelectorAll('img, script, link')).toHaveLength(0);
});

test('is the same whichever way a hidden check went', () => {
  for (const adjustment of [undefined, { points: -50 }, { score: 70 }]) {
    const [passed, failed] = [[], ['First']].map((each) =>
      pageOf(gradeOf(each, ['First']), adjustment),
    );
    expect(failed).toBe(passed);
    expect(passed).toContain(adjustment?.score ? '70 / 100' : 'not released yet');
  }
});

test('a fault of the grader is no 0', () => {
  expect(pageOf(undefined)).toMatch(/No score.*The grader failed/);
});
