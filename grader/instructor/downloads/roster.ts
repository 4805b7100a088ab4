// Finds the submissions in whatever the instructor downloaded.
import path from 'node:path';
import type { ZipFile } from 'yauzl';
import { itemsAt } from '../../node/intake/disk.js';
import { type Item, isZip } from '../../node/intake/item.js';
import { Unreadable } from '../../node/intake/limits.js';
import { parseSourceName } from '../../node/intake/names.js';
import { listZip, openZip } from '../../node/intake/zip.js';
import { labNames, moduleNames } from '../../node/lab.js';
import { UsageError } from '../../engine/errors.js';
import { canvasEntries } from './canvas.js';
import { type Entry, plainEntry } from './entry.js';
import { gradescopeEntries } from './gradescope.js';

export interface Roster {
  format: 'Gradescope export' | 'Canvas download' | 'folder of submissions';
  entries: Entry[];
  /** The names of the files beside the submissions that are plainly not submissions. */
  paperwork: string[];
}

const MAX_WRAPPERS = 4;

/** Calls `use` while the download is open. `outDir` may lie in it, and is no submission. */
export async function withRoster<T>(
  classPath: string,
  outDir: string,
  use: (roster: Roster) => Promise<T>,
): Promise<T> {
  const zips: ZipFile[] = [];
  const isOutput = (item: Item): boolean =>
    item.kind === 'folder' && !!item.diskPath && !path.relative(item.diskPath, outDir);
  const open = async (item: Item): Promise<Item[]> => {
    if (item.kind === 'folder') return item.list().filter((child) => !isOutput(child));
    if (!isZip(item) || !item.diskPath) throw new Unreadable('is not a folder or a zip');
    zips.push(await openZip(item.diskPath));
    return listZip(zips.at(-1)!);
  };
  try {
    const [top] = itemsAt([classPath]);
    if (isOutput(top)) throw new UsageError('--out must be another folder than the submissions');
    const items = await open(top).catch((error) => {
      throw error instanceof Unreadable ? new UsageError(`${classPath} ${error.message}`) : error;
    });
    const roster = await findRoster(items, open, MAX_WRAPPERS);
    if (roster) return await use(roster);
    throw new UsageError(
      isOneSubmission(items)
        ? `${classPath} looks like one submission, not a class; use "classlab grade"`
        : `there are no submissions in ${classPath}`,
    );
  } finally {
    for (const zip of zips) zip.close();
  }
}

async function findRoster(
  items: Item[],
  open: (item: Item) => Promise<Item[]>,
  wrappersLeft: number,
): Promise<Roster | undefined> {
  const gradescope = await gradescopeEntries(items);
  if (gradescope) return rosterOf('Gradescope export', gradescope, items);
  const canvas = canvasEntries(items);
  if (canvas) return rosterOf('Canvas download', canvas, items);
  if (items.every(isPaperwork) || isOneSubmission(items)) return undefined;

  // A lone folder or zip is either wrapped around the class, or is a class of one.
  const [holder, ...otherHolders] = items.filter(isHolder);
  if (holder && otherHolders.length === 0 && wrappersLeft > 0) {
    const inside = await open(holder).catch((error) => {
      if (error instanceof Unreadable) return [];
      throw error;
    });
    const inner = await findRoster(inside, open, wrappersLeft - 1);
    const held = inner?.entries.filter((entry) => entry.items.some(isHolder)) ?? [];
    if (inner && (inner.format !== 'folder of submissions' || held.length > 1)) {
      const beside = items.filter((item) => item !== holder).map(({ name }) => name);
      return { ...inner, paperwork: [...beside, ...inner.paperwork] };
    }
  }
  return rosterOf(
    'folder of submissions',
    items.map((item) => plainEntry(item)),
    items,
  );
}

function rosterOf(format: Roster['format'], entries: Entry[], items: Item[]): Roster {
  // A README that Canvas files under a student's name is a new item, so it keeps its entry.
  const paperwork = new Set(items.filter(isPaperwork));
  const isStray = (entry: Entry): boolean => paperwork.has(entry.items[0]);
  return {
    format,
    entries: entries.filter((entry) => !isStray(entry)),
    paperwork: entries.filter(isStray).map(({ source }) => source),
  };
}

function isOneSubmission(items: Item[]): boolean {
  const modules = labNames().flatMap(moduleNames);
  const hasSource = items.some(({ name }) => parseSourceName(name, modules));
  return (
    items.some(({ name }) => name === 'src') || (hasSource && items.filter(isHolder).length < 2)
  );
}

function isHolder(item: Item): boolean {
  return item.kind === 'folder' || isZip(item);
}

function isPaperwork({ kind, name }: Item): boolean {
  return kind === 'file' && /\.(md|csv|xlsx|json)$/i.test(name);
}
