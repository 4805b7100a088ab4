import { expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import {
  Account,
  Bank,
  Checking,
  InsufficientFunds,
  Savings,
} from '../../solution/bank/accounts.js';
import { formatCents, makeCounter, total } from '../../solution/bank/money.js';

const w = worth(5, 'Read the handout.');
const bankOfTwo = () => {
  const bank = new Bank();
  const north = new Checking('North');
  north.deposit(100);
  bank.open('a', north);
  bank.open('b', new Savings('South', 0.1));
  return bank;
};

test('InsufficientFunds.constructor makes an Error with a message', w, () => {
  const error = new InsufficientFunds(3);
  expect(error.message, 'The message was').toBe('Short by 3');
  expect(error, 'It was not an Error.').toBeInstanceOf(Error);
});
test('Account.owner can be set', w, () => {
  const account = new Checking('North');
  account.owner = 'East';
  expect(account.owner, 'After owner = "East", owner was').toBe('East');
});
test('Account.owner refuses a blank name', w, () => {
  const account = new Checking('North');
  expect(() => (account.owner = ' '), 'A blank owner threw no RangeError.').toThrow(RangeError);
});
test('Account.withdraw throws InsufficientFunds', w, () => {
  expect(() => new Checking('North').withdraw(5), 'No InsufficientFunds was thrown.').toThrow(
    InsufficientFunds,
  );
});
test('Account.withdraw says how much is short', w, () => {
  expect(() => new Checking('North').withdraw(5), 'The message was wrong.').toThrow('Short by 5');
});
test('Account.subscribe tells the listener', w, () => {
  const account = new Checking('North');
  const seen: number[] = [];
  const stop = account.subscribe((balance) => seen.push(balance));
  account.deposit(5);
  stop();
  account.deposit(5);
  expect(seen, 'The listener saw').toEqual([5]);
});
test('Account.describe works for a new subclass', w, () => {
  class Plain extends Account {
    monthlyFee() {
      return 1;
    }
  }
  const plain = new Plain('West');
  expect(plain.describe(), 'describe() returned').toBe('West: 0');
  expect(plain.monthlyFee(), 'monthlyFee() returned').toBe(1);
});
test('Checking.monthlyFee is 500', w, () => {
  expect(new Checking('North'), 'A Checking was not an Account.').toBeInstanceOf(Account);
  expect(new Checking('North').monthlyFee(), 'monthlyFee() returned').toBe(500);
});
test('Savings.addInterest adds interest', w, () => {
  const account = new Savings('South', 0.1);
  account.deposit(105);
  account.addInterest();
  expect(account.balance, 'The balance was').toBe(115);
});
test('Savings.describe extends the line', w, () => {
  expect(new Savings('South', 0.1).describe(), 'describe() returned').toBe('South: 0 (savings)');
});
test('Bank.balances returns a Map', w, () => {
  expect(bankOfTwo().balances(), 'balances() returned').toEqual(
    new Map([
      ['a', 100],
      ['b', 0],
    ]),
  );
});
test('Bank.filter takes a predicate', w, () => {
  expect(bankOfTwo().filter((each) => each.balance > 0).length, 'The count was').toBe(1);
});
test('Bank.ids yields the ids', w, () => {
  expect([...bankOfTwo().ids()], 'ids() yielded').toEqual(['a', 'b']);
});
test('Bank is iterable', w, () => {
  expect(
    [...bankOfTwo()].map((each) => each.owner),
    'The owners were',
  ).toEqual(['North', 'South']);
});
test('formatCents writes dollars', w, () => {
  expect(formatCents(1234), 'formatCents(1234) returned').toBe('$12.34');
});
test('total adds up a Map', w, () => {
  expect(
    total(
      new Map([
        ['a', 1],
        ['b', 2],
      ]),
    ),
    'total() returned',
  ).toBe(3);
});
test('makeCounter counts', w, () => {
  const next = makeCounter();
  expect([next(), next()], 'Two calls returned').toEqual([1, 2]);
});
