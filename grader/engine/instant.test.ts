import { expect, test } from 'vitest';
import { instantInWords, parseInstant } from './instant.js';

test.each([
  '2027-04-17T23:59:00-04:00',
  '2027-04-17 23:59 -0400',
  '2027-04-18T03:59:00.000123Z',
  '2027-04-18 3:59 UTC',
  '2027-04-18 09:29:00.000000000 +05:30',
])('%s is one and the same moment', (text) => {
  const instant = parseInstant(text);
  expect(instant.epochMs).toBe(Date.UTC(2027, 3, 18, 3, 59));
  expect(parseInstant(instantInWords(instant))).toEqual(instant);
});

test.each([
  [
    '2027-04-17T23:59:00',
    'no time zone. Add your offset from UTC, as in 2027-04-17T23:59:00-04:00',
  ],
  ['2027-04-17', 'no time zone. Add your offset from UTC, as in 2027-04-17T23:59:00-04:00'],
  ['4/5/2027 23:59', 'in the form 2027-04-17T23:59:00-04:00'],
  ['2027-02-30T10:00Z', 'in the form'],
  ['2027-04-17 23:59 EST', 'in the form'],
  ['2027-04-17-04:00', 'in the form'],
])('%s is refused, with the fix', (text, fix) => {
  expect(parseInstant(text).mistake).toContain(fix);
});
