// Folders on disk and zips look alike from here on: a tree that is read only on demand.

export interface FilePart {
  kind: 'file';
  name: string;
  /** Set when the file is not inside a zip. */
  diskPath?: string;
  /** Rejects with `Unreadable`, before reading, if the file is larger than `maxBytes`. */
  read(maxBytes: number): Promise<Buffer>;
}

export interface FolderPart {
  kind: 'folder';
  name: string;
  diskPath?: string;
  /** In order of name, without clutter. Throws `Unreadable`. */
  list(): UploadPart[];
}

/** A link, a device, or a path that leads out of its zip. */
export interface RefusedPart {
  kind: 'refused';
  name: string;
  reason: string;
}

export type UploadPart = FilePart | FolderPart | RefusedPart;

export const IS_A_LINK = 'is a link, and links are never followed';

/** What tools leave behind, `.git` and `._name` included. It is neither entered nor counted. */
export function isClutter(name: string): boolean {
  return /^(\.|(node_modules|__MACOSX|Thumbs\.db|desktop\.ini)$)/i.test(name);
}

export function isZip(part: UploadPart): part is FilePart {
  return part.kind === 'file' && /\.zip$/i.test(part.name);
}

/** The same order in every locale. */
export function byName(a: { name: string }, b: { name: string }): number {
  return Number(a.name > b.name) - Number(a.name < b.name);
}
