// Mocks, fakes, symbols, and an error that passes through the code.
import { expect, test, vi } from 'vitest';
import { Emitter } from './emitter.js';

test('a listener is called until it is stopped', () => {
  const [emitter, listener, name] = [new Emitter(), vi.fn(), Symbol('tick')];
  const { stop } = emitter.on(name, listener);
  emitter.emit(name, 1, { at: [2] });
  stop();
  emitter.emit(name, 3);
  expect(listener).toHaveBeenCalledExactlyOnceWith(1, { at: [2] });
  expect(listener.mock.contexts[0]).toBe(emitter);
});
test('an observer is updated', ({ expect }) => {
  class Recorder {
    #seen = [];
    get seen() {
      return this.#seen;
    }
    update(value) {
      this.#seen.push(value);
    }
  }
  const [emitter, recorder] = [new Emitter(), new Recorder()];
  emitter.on('x', recorder);
  emitter.emit('x', 7);
  expect.soft(recorder.seen).toEqual([7]);
});
test('a listener’s error comes out of emit', () => {
  const [emitter, error] = [new Emitter(), new SyntaxError('no')];
  emitter.on(
    'x',
    vi.fn().mockImplementation(() => {
      throw error;
    }),
  );
  expect(() => emitter.emit('x')).toThrow(error);
});
