// Tests that share an object, and depend on their order.
import { beforeAll, beforeEach, describe, expect, it } from 'vitest';
import { Queue } from './queue.js';

describe('one queue, step by step', () => {
  const queue = new Queue();
  it('starts empty', () => expect(queue.size).toBe(0));
  it('enqueues', () => {
    queue.enqueue('a');
    queue.enqueue('b');
    expect(queue.size).toBe(2);
  });
  it('gives the oldest', () => expect(queue.dequeue()).toBe('a'));
});

describe('a filled queue', () => {
  let items, queue;
  beforeAll(() => void (items = Array.from({ length: 500 }, (_, id) => ({ id }))));
  beforeEach(() => {
    queue = new Queue();
    for (const item of items) queue.enqueue(item);
  });
  it('has a size', () => expect(queue.size).toBe(500));
  it('gives back the same object', () => expect(queue.dequeue()).toBe(items[0]));
});
