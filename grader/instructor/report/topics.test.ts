import { expect, test } from 'vitest';
import { gradeOf } from '../../dev/testing/classes.js';
import { sightingsIn, topicsOf } from './topics.js';

const [usual] = gradeOf(['Second']).causes;
const LENGTH = { slip: 'no-such-property', topic: 'used .length on a Hand', source: 'a.length' };
const WRONG = { topic: 'got a wrong result', isLineProved: false };

/** Each submission is a list of changes to the usual cause. */
function topicsIn(...submissions) {
  const sightings = submissions.flatMap((changes, at) => {
    const causes = changes.map((change) => ({ ...usual, ...change }));
    const visibleCauses = causes.filter(({ isHidden }) => !isHidden);
    return sightingsIn({ ...gradeOf(), causes, visibleCauses }, at, 1);
  });
  return topicsOf(sightings);
}

test('one slip is one topic in whichever member, and counts a student once', () => {
  const inMember = (subject) => ({ ...LENGTH, subject });
  expect(topicsIn([inMember('A.x'), inMember('B.y')], [inMember('B.y')])).toMatchObject([
    { phrase: LENGTH.topic, students: 2, subjects: ['B.y', 'A.x'], meanCost: 13.5 },
  ]);
});

test('two slips in one member are two topics', () => {
  const topics = topicsIn([LENGTH], [{ slip: 'off-by-one', topic: 'were off by one' }], [LENGTH]);
  expect(topics.map(({ students, phrase }) => `${students} ${phrase}`)).toEqual([
    '2 used .length on a Hand',
    '1 were off by one',
  ]);
});

test('a mistake that is not known is counted by member, and has no line', () => {
  const topics = topicsIn([{ ...WRONG, subject: 'A.x' }], [{ ...WRONG, subject: 'B.y' }]);
  expect(topics.map(({ subjects, places }) => [subjects, places])).toEqual([
    [['A.x'], [{ submission: 0 }]],
    [['B.y'], [{ submission: 1 }]],
  ]);
});

test('a hidden mistake is known as one, even beside a visible one in its member', () => {
  const topics = topicsIn([{ ...LENGTH, isHidden: true }, WRONG]);
  expect(topics.map(({ isHidden }) => isHidden)).toEqual([true, false]);
});
