// Uploads for the tests of intake and batch.
import { zipFiles } from '../../node/zip.js';

export type Files = Record<string, string | Uint8Array>;

export function under(folder: string, files: Files): Files {
  return Object.fromEntries(
    Object.entries(files).map(([name, content]) => [`${folder}/${name}`, content]),
  );
}

/** A zip that may hold the `..` paths that a zip library refuses to write. */
export async function zipOf(files: Files): Promise<Buffer> {
  const entries = Object.entries(files).map(([name, content]) => ({
    path: name.replaceAll('../', '@@/'),
    content,
  }));
  const zip = await zipFiles(entries);
  if (!Object.keys(files).some((name) => name.includes('../'))) return zip;
  return Buffer.from(zip.toString('latin1').replaceAll('@@/', '../'), 'latin1');
}
