// A default export, tables, and tests that are skipped or have the same title.
import { describe, expect, it } from 'vitest';
import leap from './leap.js';

const xit = it.skip;

describe('a year', () => {
  it.each([
    [1996, true],
    [1900, false],
  ])('%i gives %s', (year, is) => expect(leap(year)).toBe(is));
  it.each`
    year    | is
    ${2000} | ${true}
  `('$year gives $is', ({ year, is }) => expect(leap(year)).toBe(is));
  it('is checked', () => expect(() => leap(1.5)).toThrow());
  it('is checked', () => {
    for (const error of [
      TypeError,
      'whole',
      /^a year/,
      new TypeError('a year is a whole number'),
    ]) {
      expect(() => leap(NaN)).toThrowError(error);
    }
  });
  xit('is skipped', () => expect(leap(1)).toBe(true));
  it.todo('is planned');
});
