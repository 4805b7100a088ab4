import { buffer } from 'node:stream/consumers';
import yauzl from 'yauzl';

export interface Unzipped {
  path: string;
  content: Buffer;
  mode: number;
}

export async function unzip(zip: Buffer): Promise<Unzipped[]> {
  const archive = await yauzl.fromBufferPromise(zip);
  const files: Unzipped[] = [];
  for await (const entry of archive.eachEntry()) {
    files.push({
      path: entry.fileName,
      content: await buffer(await archive.openReadStreamPromise(entry)),
      mode: (entry.externalFileAttributes >>> 16) & 0o777,
    });
  }
  return files;
}
