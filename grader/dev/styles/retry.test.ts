// Promises, real timers, and a stubbed global.
import { afterEach, expect, it, vi } from 'vitest';
import { retry, sleep, titleOf } from './retry.js';

afterEach(() => vi.useRealTimers().unstubAllGlobals());

it('sleeps in step with the test’s own timers', async () => {
  const own = new Promise((done) => setTimeout(done, 5, 'own'));
  expect(await Promise.race([sleep(60).then(() => 'theirs'), own])).toBe('own');
  let isAwake = false;
  sleep(20).then(() => (isAwake = true));
  await vi.waitFor(() => expect(isAwake).toBe(true));
});
it('tries again a second later', async () => {
  vi.useFakeTimers();
  const work = vi.fn().mockRejectedValueOnce(new Error('busy')).mockResolvedValue([1]);
  const result = retry(work, 3);
  await vi.advanceTimersByTimeAsync(999);
  expect(work).toHaveBeenCalledTimes(1);
  await vi.runAllTimersAsync();
  expect(result).toBeInstanceOf(Promise);
  await expect(result).resolves.toEqual([1]);
});
it('gives up', async () => {
  const result = retry(() => Promise.reject('no'), 1);
  await expect(result).rejects.toThrow('gave up');
  await expect(result).rejects.toHaveProperty('cause', 'no');
});
it('asks the server', async () => {
  vi.stubGlobal(
    'fetch',
    vi.fn(async () => ({ json: async () => ({ title: 'Milk' }) })),
  );
  expect(await titleOf('a b&é')).toBe('Milk');
  expect(fetch).toHaveBeenCalledWith('/find?query=a+b%26%C3%A9');
});
