import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../engine/errors.js';

/** Writes the file whole or not at all, making its folder if need be. */
export function writeWhole(file: string, content: string | Uint8Array): void {
  const partial = `${file}.${process.pid}.partial`;
  try {
    fs.mkdirSync(path.dirname(file), { recursive: true });
    fs.writeFileSync(partial, content);
    fs.renameSync(partial, file);
  } catch (error) {
    if (fs.existsSync(partial)) fs.rmSync(partial);
    throw new UsageError(`cannot write ${file} (${(error as NodeJS.ErrnoException).code})`);
  }
}

/** The file's text, the same on a checkout with Windows line ends. */
export function readText(file: string): string {
  return fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

export function filesIn(dir: string, pattern: RegExp): string[] {
  const names = fs.existsSync(dir) ? fs.readdirSync(dir).sort() : [];
  return names.filter((name) => pattern.test(name)).map((name) => path.join(dir, name));
}

/** Every file at any depth, in order, as a path from `dir` with `/` between folders. */
export function filesUnder(dir: string): string[] {
  const names = fs.existsSync(dir) ? fs.readdirSync(dir, { recursive: true }) : [];
  return (names as string[])
    .filter((name) => fs.statSync(path.join(dir, name)).isFile())
    .map((name) => name.replaceAll(path.sep, '/'))
    .sort();
}
