// Every npm script starts here. It loads nothing else until it knows that the rest can run, and it
// keeps to syntax that an old Node can read.
import fs from 'node:fs';
import { messageOf } from '../../engine/errors.js';
import { nodeComplaint } from './node-range.js';

/** Each gives its exit code. */
const COMMANDS: Record<string, () => Promise<{ run(): number | Promise<number> }>> = {
  start: () => import('./start.js'),
  test: () => import('./test.js'),
  submit: () => import('./submit.js'),
  'use-js': () => import('./use-js.js'),
};

async function run(command: string): Promise<number> {
  const complaint = nodeComplaint(process.versions.node);
  if (complaint) throw new Error(complaint);
  if (command !== 'use-js' && !fs.existsSync(new URL('../node_modules', import.meta.url))) {
    throw new Error('Run npm install first.');
  }
  return (await COMMANDS[command]()).run();
}

run(process.argv[2]).then(
  (code) => (process.exitCode = code),
  (error) => {
    console.error(messageOf(error));
    process.exitCode = 1;
  },
);
