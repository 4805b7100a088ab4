import { isUtf8 } from 'node:buffer';
import fs from 'node:fs';
import { crc32 } from 'node:zlib';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { blameDiskError } from './disk.js';
import { IS_A_LINK, type UploadPart, byName, isClutter } from './part.js';
import { TooMany, Unreadable, checkSize } from './limits.js';
import { openOnDisk, zipLength } from './zip-end.js';

const STORED = 0;
const DEFLATED = 8;
const READ_WHOLE_BYTES = 64 * 1024 * 1024;

/** Nothing is ever unpacked to disk. The caller closes the zip once it has read what it needs. */
export function openZip(source: string | Buffer): Promise<ZipFile> {
  // Left to decode names, yauzl gives up on the whole zip at its first unsafe path.
  const options = { autoClose: false, decodeStrings: false };
  return inZip('is damaged, or is not a zip', () => {
    // The many entries of a zipped node_modules are listed far faster from memory.
    if (typeof source === 'string' && fs.statSync(source).size > READ_WHOLE_BYTES) {
      return openOnDisk(source, options);
    }
    const bytes = typeof source === 'string' ? fs.readFileSync(source) : source;
    return yauzl.fromBufferPromise(bytes.subarray(0, zipLength(bytes, 0)), options);
  });
}

interface Branch {
  folders: Map<string, Branch>;
  leaves: UploadPart[];
}

/** The top of the zip's tree. `onPart` is called for each part kept, and may throw to stop. */
export function listZip(zip: ZipFile, onPart = (): void => {}): Promise<UploadPart[]> {
  const root: Branch = { folders: new Map(), leaves: [] };
  const add = (entry: Entry): void => {
    const name = nameOf(entry);
    const steps = name.split('/').filter((step) => step !== '' && step !== '.');
    let branch = root;
    for (const [index, step] of steps.entries()) {
      if (step === '..') {
        const reason = 'has a path that leads out of its folder';
        branch.leaves.push({ kind: 'refused', name: steps.slice(index).join('/'), reason });
        return onPart();
      }
      if (isClutter(step)) return;
      if (index === steps.length - 1 && !name.endsWith('/')) {
        branch.leaves.push(leaf(zip, entry, step));
        return onPart();
      }
      if (!branch.folders.has(step)) {
        branch.folders.set(step, { folders: new Map(), leaves: [] });
        onPart();
      }
      branch = branch.folders.get(step)!;
    }
  };
  return inZip('is damaged', async () => {
    for await (const entry of zip.eachEntry()) add(entry);
    return partsOf(root);
  });
}

function partsOf({ folders, leaves }: Branch): UploadPart[] {
  const subfolders = [...folders].map(([name, branch]): UploadPart => ({
    kind: 'folder',
    name,
    list: () => partsOf(branch),
  }));
  return [...subfolders, ...leaves].sort(byName);
}

function nameOf({ fileNameRaw, generalPurposeBitFlag, extraFields }: Entry): string {
  // macOS writes UTF-8 without setting the flag that says so, and Windows may write backslashes.
  return isUtf8(fileNameRaw)
    ? fileNameRaw.toString().replaceAll('\\', '/')
    : yauzl.getFileNameLowLevel(generalPurposeBitFlag, fileNameRaw, extraFields, false);
}

function leaf(zip: ZipFile, entry: Entry, name: string): UploadPart {
  const type = (entry.externalFileAttributes >>> 16) & fs.constants.S_IFMT;
  if (type === fs.constants.S_IFLNK) return { kind: 'refused', name, reason: IS_A_LINK };
  return { kind: 'file', name, read: (maxBytes) => unpack(zip, entry, maxBytes) };
}

async function unpack(zip: ZipFile, entry: Entry, maxBytes: number): Promise<Buffer> {
  if (entry.isEncrypted()) throw new Unreadable('is locked with a password');
  if (![STORED, DEFLATED].includes(entry.compressionMethod)) {
    throw new Unreadable('is packed in a way that the grader cannot unpack (use plain Deflate)');
  }
  checkSize(Math.max(entry.uncompressedSize, entry.compressedSize), maxBytes);
  return inZip('is damaged inside its zip', async () => {
    // yauzl stops a stream that runs past the size that the zip declares.
    const stream = await zip.openReadStreamPromise(entry);
    const bytes = Buffer.alloc(entry.uncompressedSize);
    let filled = 0;
    await new Promise((resolve, reject) => {
      stream.on('data', (chunk: Buffer) => (filled += chunk.copy(bytes, filled)));
      stream.on('error', (error) => (reject(error), stream.destroy())).on('end', resolve);
    });
    if (crc32(bytes) !== entry.crc32) throw new Error('wrong checksum');
    return bytes;
  });
}

async function inZip<T>(complaint: string, action: () => Promise<T>): Promise<T> {
  try {
    return await action();
  } catch (error) {
    const isOurBug = error instanceof TypeError || error instanceof ReferenceError;
    if (isOurBug || error instanceof TooMany) throw error;
    throw (error as NodeJS.ErrnoException).syscall
      ? blameDiskError(error)
      : new Unreadable(complaint);
  }
}
