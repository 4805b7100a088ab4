import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { afterAll, expect, test } from 'vitest';
import { ROOT } from './paths.js';
import { tempDir } from '../dev/testing/workspace.js';
import { Child } from './child.js';
import { LimitError } from '../engine/errors.js';

const built = (name) => pathToFileURL(path.join(ROOT, 'dist', 'node', name)).href;
const script = path.join(fs.realpathSync(tempDir()), 'worker.mjs');
fs.writeFileSync(
  script,
  `import { serve } from '${built('child.js')}';
   import { FairClock } from '${built('deadline.js')}';
   const clock = new FairClock();
   const { withDeadline } = clock;
   const waitWithoutWorking = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
   serve({
     id: () => process.pid,
     loop: () => withDeadline(100, () => { for (;;); }),
     flood: () => { for (const all = []; ; ) all.push(Array(1e5).fill(0)); },
     hoard: () => void (globalThis.kept ??= []).push(Array.from({ length: 25 }, () => Array(1e5).fill(0))),
     killed: () => process.kill(process.pid, 'SIGKILL'),
     starved: (until) => clock.patience < until ? withDeadline(100, waitWithoutWorking) : 'done',
   }, clock);`,
);
const child = new Child(path.relative(path.join(ROOT, 'dist'), script), 32);
afterAll(() => child.close());

test.each(['loop', 'flood'])(
  'a %s is a limit, after which the process is replaced',
  async (name) => {
    const before = await child.call('id');
    await expect(child.call(name)).rejects.toThrow(LimitError);
    expect(await child.call('id')).not.toBe(before);
  },
);

test('memory that earlier submissions filled is not held against the next', async () => {
  const processes = new Set();
  for (let submission = 0; submission < 6; submission++) {
    await child.call('hoard');
    processes.add(await child.call('id'));
    child.markUsed();
  }
  expect(processes.size).toBeGreaterThan(1);
});

test('a kill from outside is a fault, not a limit', async () => {
  const error = await child.call('killed').catch((thrown) => thrown);
  expect(error.constructor).toBe(Error);
});

test('work that got no processor time is tried again, and is never a limit', async () => {
  expect(await child.call('starved', 4)).toBe('done');
  await expect(child.call('starved', Infinity)).rejects.toThrow('too busy');
});
