import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../engine/errors.js';
import { IS_A_LINK, type UploadPart, byName, isClutter } from './part.js';
import { Unreadable, checkSize } from './limits.js';

/** Any other error, such as a failing disk, is a fault of ours and must not become a zero. */
const FAULTS_OF_THE_UPLOAD = ['EACCES', 'EPERM', 'ENOENT', 'ENAMETOOLONG'];

/** The paths of a command line, each named from the folder that they share. */
export function partsAt(paths: string[]): UploadPart[] {
  for (const given of paths) {
    if (!exists(given)) throw new UsageError(`there is no file or folder "${given}"`);
  }
  const files = [...new Set(paths.map((given) => path.resolve(given)))];
  if (files.length === 1) {
    // A link to the upload itself is the caller's own; a link to a source file never is.
    const [file] = files;
    const isUpload =
      fs.existsSync(file) && (fs.statSync(file).isDirectory() || /\.zip$/i.test(file));
    return [diskPart(file, path.basename(file), isUpload ? fs.statSync(file) : fs.lstatSync(file))];
  }
  const shared = sharedFolder(files);
  const nameOf = (file: string): string => path.relative(shared, file).replaceAll(path.sep, '/');
  return files
    .filter((file) => !isClutter(path.basename(file)))
    .map((file) => diskPart(file, nameOf(file), fs.lstatSync(file)))
    .sort(byName);
}

function exists(file: string): boolean {
  try {
    fs.lstatSync(file);
    return true;
  } catch {
    return false;
  }
}

function sharedFolder(files: string[]): string {
  let folder = path.dirname(files[0]);
  const holds = (file: string): boolean => file.startsWith(path.join(folder, path.sep));
  while (!files.every(holds) && folder !== path.dirname(folder)) folder = path.dirname(folder);
  return folder;
}

function diskPart(file: string, name: string, type: fs.Stats | fs.Dirent): UploadPart {
  if (type.isDirectory())
    return { kind: 'folder', name, diskPath: file, list: () => onDisk(() => list(file)) };
  if (!type.isFile()) {
    const reason = type.isSymbolicLink() ? IS_A_LINK : 'is a pipe or a device, not a file';
    return { kind: 'refused', name, reason };
  }
  const read = async (maxBytes: number): Promise<Buffer> =>
    onDisk(() => {
      checkSize(fs.statSync(file).size, maxBytes);
      return fs.readFileSync(file);
    });
  return { kind: 'file', name, diskPath: file, read };
}

function list(folder: string): UploadPart[] {
  return fs
    .readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !isClutter(entry.name))
    .map((entry) => diskPart(path.join(folder, entry.name), entry.name, entry))
    .sort(byName);
}

function onDisk<T>(action: () => T): T {
  try {
    return action();
  } catch (error) {
    throw blameDiskError(error);
  }
}

export function blameDiskError(error: unknown): unknown {
  const { code = '' } = error as NodeJS.ErrnoException;
  return FAULTS_OF_THE_UPLOAD.includes(code) ? new Unreadable(`cannot be read (${code})`) : error;
}
