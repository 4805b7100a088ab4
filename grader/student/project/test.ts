// `npm test`: runs every step, whatever became of the one before, and then sums up.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { PROJECT, inProject, readWork } from './project.js';

const ENDLESS_AFTER_MS = 60_000;

if (!fs.existsSync(inProject('node_modules'))) {
  console.error('Run npm install first.');
  process.exit(1);
}

const { files, unusable } = readWork();
const results = Object.values(unusable).map((reason) => ({ name: reason.text, passed: false }));

/** Starts Node on the tool's own script, which needs no shell on any system. */
function step(name: string, script: string, args: string[]): void {
  console.log(`\n=== ${name} ===`);
  const { status, error } = spawnSync(
    process.execPath,
    [inProject(`node_modules/${script}`), ...args],
    { cwd: PROJECT, stdio: 'inherit', timeout: ENDLESS_AFTER_MS, killSignal: 'SIGKILL' },
  );
  if (error) console.log('Stopped after a minute. Look for a loop that never ends.');
  if (status === 0) console.log('Passed.');
  results.push({ name, passed: status === 0 });
}

step('Public checks', 'vitest/vitest.mjs', ['run']);
const paths = files.map((file) => file.path);
if (paths.length > 0) step('Rules (ESLint)', 'eslint/bin/eslint.js', paths);
if (files.some(({ language }) => language === 'ts')) {
  step('Types (tsc --strict)', 'typescript/bin/tsc', []);
}

console.log('\n=== Summary ===');
for (const { name, passed } of results) console.log(`${passed ? 'PASS' : 'FAIL'}  ${name}`);
console.log('The grader checks more than this: it covers all that the handout states.');
process.exitCode = results.every(({ passed }) => passed) ? 0 : 1;
