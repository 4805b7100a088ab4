// Folders on disk and zips look alike from here on: a tree that is read only on demand.

export interface FileItem {
  kind: 'file';
  name: string;
  /** Set when the file is not inside a zip. */
  diskPath?: string;
  /** Rejects with `Unreadable`, before reading, if the file is larger than `maxBytes`. */
  read(maxBytes: number): Promise<Buffer>;
}

export interface FolderItem {
  kind: 'folder';
  name: string;
  diskPath?: string;
  /** In order of name, without clutter. Throws `Unreadable`. */
  list(): Item[];
}

/** A link, a device, or a path that leads out of its zip. */
export interface RefusedItem {
  kind: 'refused';
  name: string;
  reason: string;
}

export type Item = FileItem | FolderItem | RefusedItem;

export const IS_A_LINK = 'is a link, and links are never followed';

/** What tools leave behind, `.git` and `._name` included. It is neither entered nor counted. */
export function isClutter(name: string): boolean {
  return /^(\.|(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function isZip(item: Item): item is FileItem {
  return item.kind === 'file' && /\.zip$/i.test(item.name);
}

/** The same order in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}
