import { expect, test } from 'vitest';
import { worth } from '../../grader/suite/kit.js';
import { TodoApi } from '../../solution/todo/api.js';

const w = worth(10, 'Read the handout.');
const reply = (status: number, body: unknown) => async () => ({
  ok: status < 400,
  status,
  json: async () => body,
});

test('TodoApi.ping resolves to pong', w, async () => {
  expect(await TodoApi.ping(), 'ping() resolved to').toBe('pong');
});
test('TodoApi.searchUrl encodes the query', w, () => {
  expect(TodoApi.searchUrl('a&b'), 'searchUrl() returned').toBe('/todos?q=a%26b');
});
test('TodoApi.list resolves to the items', w, async () => {
  const items = [{ id: 1, title: 'Milk' }];
  expect(await new TodoApi(reply(200, items)).list(), 'list() resolved to').toEqual(items);
});
test('TodoApi.list rejects on a bad status', w, async () => {
  await expect(new TodoApi(reply(500, null)).list(), 'list() did not reject.').rejects.toThrow(
    'HTTP 500',
  );
});
test('TodoApi.wait resolves later', w, async () => {
  expect(await TodoApi.wait(5), 'wait(5) resolved to').toBe(undefined);
});
