// This script comes before the Workers' large parts in the file, so the editor does not wait for them.
import { messageOf } from '../../../engine/errors.js';
import type { Contents } from '../contents.js';
import { notify } from './dom.js';
import { unpack } from './parts.js';
import { Workbench } from './workbench.js';
import type { WorkerParts } from './worker-client.js';

async function start(): Promise<void> {
  const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
  const contents: Contents = JSON.parse(await (await unpack('contents')).text());
  const workerParts = async (): Promise<WorkerParts> => {
    await parsed;
    const [script, assets, dom] = await Promise.all([
      unpack('worker', 'text/javascript'),
      unpack('assets'),
      unpack('dom'),
    ]);
    return { scriptUrl: URL.createObjectURL(script), assets, dom, lab: contents.lab };
  };
  const parts = workerParts();
  new Workbench(contents, parts);
  await parts;
}

start().catch((error) => {
  const advice = 'Download this file again, and open it in a current Chrome, Edge or Firefox.';
  notify('start', `The workbench could not start (${messageOf(error)}). ${advice}`, 'danger');
});
