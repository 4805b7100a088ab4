import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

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
