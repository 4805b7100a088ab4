import { expect, test } from 'vitest';
import { edited } from '../../dev/testing/grading.js';
import { SHOP, shopGrader } from '../../dev/testing/shop-lab.js';

const grade = await shopGrader();
const till = edited(SHOP.slice(SHOP.indexOf('export class Till')), [
  'return sum;',
  'console.log(this); return sum + 1;',
]);

test.each([
  ["the student's objects", SHOP.slice(0, SHOP.indexOf('export class Till')), '#prices: [5]'],
  ['no stand-in for a whole class', '', ''],
  [
    'nothing that a stand-in adds to a class',
    'export class Cart { #a = 1; #b = 2; }',
    '#a: 1, #b: 2',
  ],
])('console.log prints the # fields of %s', async (_, cart, fields) => {
  const { causes } = await grade(cart + till);
  const { log } = causes.find(({ subject }) => subject === 'Till.total');
  expect(log).toEqual([`Till {#cart: Cart {${fields}}}`]);
});
