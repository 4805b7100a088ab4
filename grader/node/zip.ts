import { buffer } from 'node:stream/consumers';
import yazl from 'yazl';

export interface ZipEntry {
  /** With `/` between folders. */
  path: string;
  content: string | Uint8Array;
  /** Unix permissions; 0o644 unless given. */
  mode?: number;
}

const REGULAR_FILE = 0o100000;

/** The same entries give the same bytes, in any order, at any time and in any time zone. */
export function zipFiles(entries: ZipEntry[]): Promise<Buffer> {
  const zip = new yazl.ZipFile();
  const sorted = entries.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  for (const { path, content, mode = 0o644 } of sorted) {
    zip.addBuffer(Buffer.from(content), path, {
      mode: REGULAR_FILE | mode,
      // A DOS timestamp is local time, so a local date is stored alike everywhere.
      mtime: new Date(2025, 0, 1, 12),
      forceDosTimestamp: true,
    });
  }
  zip.end();
  return buffer(zip.outputStream);
}
