// Fake timers, the date, and spies on globals.
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { debounce, roll, tomorrow } from './debounce.js';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers().restoreAllMocks());

test('only the last call counts', () => {
  const [work, timeouts] = [vi.fn(), vi.spyOn(globalThis, 'setTimeout')];
  const soon = debounce(work, 100);
  soon(1);
  vi.advanceTimersByTime(99);
  soon(2);
  expect(vi.getTimerCount()).toBe(1);
  vi.runOnlyPendingTimers();
  expect(work.mock.calls).toEqual([[2]]);
  expect(timeouts).toHaveBeenCalledTimes(2);
});
test('a day is added to now, or to a date', () => {
  vi.setSystemTime(new Date('2020-02-28T10:00:00Z'));
  expect(tomorrow()).toEqual(new Date('2020-02-29T10:00:00Z'));
  expect(tomorrow(new Date(0))).toBeInstanceOf(Date);
  expect(tomorrow().getTime() - Date.now()).toBe(86_400_000);
});
test('the die is logged', () => {
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  const random = vi.spyOn(Math, 'random').mockReturnValue(0.99);
  roll();
  expect(log).toHaveBeenLastCalledWith('rolled', 6);
  random.mockRestore();
  roll();
  expect(random).not.toHaveBeenCalled();
});
