import { expect, test } from 'vitest';
import { nodeHost } from '../../node/host.js';
import { QuickJs } from './quickjs.js';

const host = nodeHost();

// snapshots.ts relies on how this build of QuickJS lays out its memory.
test.each([0, 3, 30])('a snapshot holds all of a heap with %i MB of zeros in it', async (size) => {
  const engine = await QuickJs.start(host, 1e9);
  const run = (code) => engine.enter(() => engine.context.dump(engine.evaluate(code, 'test')));
  run(`var zeros = new Uint8Array(${size} * 2 ** 20), last = new Uint8Array(2 ** 18), list = [1];`);
  const restore = engine.snapshot();
  for (let round = 0; round < 2; round++) {
    run('zeros.fill(7); last.fill(7); for (let i = 0; i < 20000; i++) list.push({ i });');
    restore();
    expect(run('[zeros.includes(7), last.includes(7), list]')).toEqual([false, false, [1]]);
  }
});
