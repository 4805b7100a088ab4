import { type FileItem, type Item, isZip } from './item.js';
import { LIMITS, TooMany, Unreadable } from './limits.js';
import { type SourceName, parseSourceName, shortPath } from './names.js';
import { listZip, openZip } from './zip.js';

/** A file that has the name of a module. */
export interface Found extends SourceName {
  path: string;
  zipDepth: number;
  content: Buffer | Unreadable;
}

export interface Scan {
  found: Found[];
  /** The paths of the files that are no module. */
  others: string[];
  /** Sentences on what could not be looked into. */
  obstacles: string[];
  /** Set when the upload is past a limit on count, and so was not read. */
  refusal?: string;
}

interface Place {
  /** Empty, or ending in a slash. */
  prefix: string;
  folderDepth: number;
  zipDepth: number;
}

const COUNTED = {
  items: 'files and folders',
  candidates: "files named like the lab's",
  zips: 'zips',
  zipEntries: 'zipped files',
};

/** Walks an upload within the limits, and reads only the files named like one of `modules`. */
export async function scanUpload(items: Item[], modules: string[]): Promise<Scan> {
  const scanner = new Scanner(modules);
  const top = { prefix: '', folderDepth: 0, zipDepth: 0 };
  try {
    for (const item of items) await scanner.visit(item, top, items.length === 1);
    return scanner.scan;
  } catch (error) {
    if (!(error instanceof TooMany)) throw error;
    const refusal = `The upload was not read, because it holds ${error.message}.`;
    return { found: [], others: [], obstacles: [], refusal };
  }
}

class Scanner {
  readonly scan: Scan = { found: [], others: [], obstacles: [] };
  readonly #modules: string[];
  readonly #counts = { items: 0, candidates: 0, zips: 0, zipEntries: 0 };
  #innerZipBytes = 0;

  constructor(modules: string[]) {
    this.#modules = modules;
  }

  /** A folder or zip that is the whole upload adds nothing to the paths inside it. */
  async visit(item: Item, place: Place, isWholeUpload = false): Promise<void> {
    // The items of a zip were counted as it was listed.
    if (place.zipDepth === 0) this.#count('items');
    const path = shortPath(place.prefix + item.name);
    const inside = { ...place, prefix: isWholeUpload ? '' : `${path}/` };
    const name = parseSourceName(item.name.slice(item.name.lastIndexOf('/') + 1), this.#modules);
    try {
      if (item.kind === 'folder') {
        if (!isWholeUpload && ++inside.folderDepth > LIMITS.folderDepth) {
          throw new Unreadable(`is nested more than ${LIMITS.folderDepth} folders deep`);
        }
        for (const child of item.list()) await this.visit(child, inside);
      } else if (name) {
        this.#count('candidates');
        const content = await contentOf(item);
        this.scan.found.push({ ...name, path, zipDepth: place.zipDepth, content });
      } else if (item.kind === 'refused') {
        throw new Unreadable(item.reason);
      } else if (isZip(item)) {
        await this.#visitZip(item, { ...inside, zipDepth: place.zipDepth + 1 });
      } else {
        this.scan.others.push(path);
      }
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      this.scan.obstacles.push(`${path} ${error.message}.`);
    }
  }

  async #visitZip(file: FileItem, inside: Place): Promise<void> {
    if (inside.zipDepth > LIMITS.zipDepth) {
      throw new Unreadable(`is nested more than ${LIMITS.zipDepth} zips deep`);
    }
    this.#count('zips');
    const source = file.diskPath ?? (await file.read(LIMITS.innerZipBytes - this.#innerZipBytes));
    if (typeof source !== 'string') this.#innerZipBytes += source.length;
    const zip = await openZip(source);
    try {
      this.#count('zipEntries', zip.entryCount);
      for (const item of await listZip(zip, () => this.#count('items'))) {
        await this.visit(item, inside);
      }
    } finally {
      zip.close();
    }
  }

  #count(what: keyof typeof COUNTED, amount = 1): void {
    this.#counts[what] += amount;
    if (this.#counts[what] > LIMITS[what]) throw new TooMany(LIMITS[what], COUNTED[what]);
  }
}

async function contentOf(item: Exclude<Item, { kind: 'folder' }>): Promise<Buffer | Unreadable> {
  if (item.kind === 'refused') return new Unreadable(item.reason);
  try {
    return await item.read(LIMITS.sourceBytes);
  } catch (error) {
    if (error instanceof Unreadable) return error;
    throw error;
  }
}
