import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from './errors.js';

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
