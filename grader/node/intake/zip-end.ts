// Some downloads and mail programs add bytes after a zip's end, and yauzl refuses such a file.
import fs from 'node:fs';
import type { Readable } from 'node:stream';
import yauzl, { type Options, type ZipFile } from 'yauzl';

const END_RECORD = {
  mark: 'PK\x05\x06',
  bytes: 22,
  directorySize: 12,
  directoryStart: 16,
  commentSize: 20,
};
const ZIP64_LOCATOR = { mark: 'PK\x06\x07', bytes: 20 };
const TAIL_BYTES = 1024 * 1024;

/** Where the zip ends in a file whose last bytes are `tail`, which begins at `tailStart`. */
export function zipLength(tail: Buffer, tailStart: number): number {
  const lowest = Math.max(0, tail.length - TAIL_BYTES);
  for (let at = tail.length - END_RECORD.bytes; at >= lowest; at--) {
    if (!hasMark(tail, at, END_RECORD.mark)) continue;
    // The end record of a zip inside this one does not point at the directory before it.
    const directoryEnd =
      tail.readUInt32LE(at + END_RECORD.directoryStart) +
      tail.readUInt32LE(at + END_RECORD.directorySize);
    if (
      directoryEnd === tailStart + at ||
      hasMark(tail, at - ZIP64_LOCATOR.bytes, ZIP64_LOCATOR.mark)
    ) {
      const end = at + END_RECORD.bytes + tail.readUInt16LE(at + END_RECORD.commentSize);
      return tailStart + Math.min(end, tail.length);
    }
  }
  return tailStart + tail.length;
}

function hasMark(bytes: Buffer, at: number, mark: string): boolean {
  return (
    bytes[at] === mark.charCodeAt(0) && bytes.toString('latin1', at, at + mark.length) === mark
  );
}

/** For a zip that is too large to hold in memory. */
export async function openOnDisk(file: string, options: Options): Promise<ZipFile> {
  const { size } = fs.statSync(file);
  const start = Math.max(0, size - TAIL_BYTES);
  const length = zipLength(
    Buffer.concat(await fs.createReadStream(file, { start }).toArray()),
    start,
  );
  if (length === size) return yauzl.openPromise(file, options);
  return yauzl.fromRandomAccessReaderPromise(new FileRanges(file), length, options);
}

class FileRanges extends yauzl.RandomAccessReader {
  constructor(private readonly file: string) {
    super();
  }

  override _readStreamForRange(start: number, end: number): Readable {
    return fs.createReadStream(this.file, { start, end: end - 1 });
  }
}
