// Uploads for the tests of intake and batch.
import { zipSync } from 'fflate';

export type Files = Record<string, string | Uint8Array>;

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );
}

/** Unlike `zipFiles`, it takes any path, as a student's zip may. */
export async function zipOf(files: Files): Promise<Buffer> {
  const entries = Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);
  return Buffer.from(zipSync(Object.fromEntries(entries)));
}
