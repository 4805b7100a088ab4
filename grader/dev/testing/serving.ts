import { spawn, spawnSync } from 'node:child_process';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished } from 'vitest';

/** Starts a server for the length of a test, and returns the address that it prints. */
export function startServing(command: string, args: string[], cwd: string): Promise<string> {
  const isWindows = process.platform === 'win32';
  const shell = isWindows && command === 'npm';
  const child = spawn(command, args, { cwd, shell, detached: !isWindows });
  const closed = new Promise<void>((resolve) => child.on('close', () => resolve()));
  onTestFinished(() => {
    // npm leaves its script running unless the whole group is ended.
    if (isWindows) spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
    else if (child.exitCode === null) process.kill(-child.pid!);
    return closed;
  });
  let output = '';
  return new Promise((resolve, reject) => {
    const listen = (chunk: Buffer): void => {
      output += chunk;
      const url = /http:\/\/127\.0\.0\.1:\d+\//.exec(stripVTControlCharacters(output))?.[0];
      if (url) resolve(url);
    };
    child.stdout.on('data', listen);
    child.stderr.on('data', listen);
    closed.then(() => reject(new Error(`The server ended: ${output}`)));
  });
}
