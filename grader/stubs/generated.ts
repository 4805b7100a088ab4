// Generated files are committed, so a command writes them and `verify` compares them.
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../lab/paths.js';
import { writeWhole } from '../util/files.js';

/** Text by absolute path. */
export type Generated = Map<string, string>;

/** The file's text, the same on a checkout with Windows line ends. */
export function readText(file: string): string {
  return fs.readFileSync(file, 'utf8').replaceAll('\r\n', '\n');
}

export function filesIn(dir: string, pattern: RegExp): string[] {
  const names = fs.existsSync(dir) ? fs.readdirSync(dir).sort() : [];
  return names.filter((name) => pattern.test(name)).map((name) => path.join(dir, name));
}

/** A repository path as messages show it, on any system. */
export function shown(file: string): string {
  return path.relative(ROOT, file).replaceAll(path.sep, '/');
}

export function outdated(generated: Generated): string[] {
  return [...generated]
    .filter(([file, text]) => !fs.existsSync(file) || readText(file) !== text)
    .map(([file]) => file);
}

export function outdatedLine(file: string, command: string): string {
  return `${shown(file)} is ${fs.existsSync(file) ? 'stale' : 'missing'}: run ${command}`;
}

export function leftOverLine(file: string, command: string): string {
  return `${shown(file)} is left over: run ${command}`;
}

/** Brings the files up to date, and says what it changed. */
export function update(generated: Generated, leftOver: string[] = []): string[] {
  const written = outdated(generated);
  for (const file of written) writeWhole(file, generated.get(file)!);
  for (const file of leftOver) fs.rmSync(file);
  return [
    ...written.map((file) => `wrote ${shown(file)}`),
    ...leftOver.map((file) => `removed ${shown(file)}`),
  ];
}
