import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { UsageError } from '../engine/errors.js';

/** The repository or installed package: the same from grader/ and from its copy in dist/. */
export const ROOT: string = path.resolve(path.dirname(fileURLToPath(import.meta.url)), '..', '..');

interface Manifest {
  version: string;
  description: string;
  config: { defaultLab: string };
  dependencies: Record<string, string>;
}

export const manifest: Manifest = JSON.parse(
  fs.readFileSync(path.join(ROOT, 'package.json'), 'utf8'),
);

/** A repository path as messages show it, on any system. */
export function shown(file: string): string {
  return path.relative(ROOT, file).replaceAll(path.sep, '/');
}

/** A mistake in one of a lab's own files. */
export function mistakeIn(file: string, mistake: string): UsageError {
  return new UsageError(`${shown(file)}: ${mistake}`);
}
