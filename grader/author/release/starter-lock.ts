// The starter's lock file is cut from the kit's, so students get the versions that grade them.
import fs from 'node:fs';
import path from 'node:path';
import { UsageError } from '../../engine/errors.js';
import { ROOT } from '../../node/paths.js';

export const LOCK = 'package-lock.json';

type Versions = Record<string, string>;

interface LockEntry {
  version: string;
  dependencies?: Versions;
  optionalDependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional?: boolean }>;
}

export interface Locked {
  /** The exact version of each package that was asked for. */
  dependencies: Versions;
  /** Those and all that they need, by folder, as a lock file has them. */
  packages: Record<string, LockEntry>;
}

/** These say where the kit got a package, and why the kit has it. */
const KIT_ONLY = ['resolved', 'dev', 'devOptional', 'optional', 'peer'];

export function lockedPackages(names: string[]): Locked {
  const file = path.join(ROOT, LOCK);
  if (!fs.existsSync(file)) {
    throw new UsageError(`release needs ${LOCK}, which npm leaves out of a package: use a clone`);
  }
  const all: Locked['packages'] = JSON.parse(fs.readFileSync(file, 'utf8')).packages;
  /** As Node looks: in the folder's own node_modules, and then upward. */
  const find = (name: string, from: string): string | undefined => {
    const folder = path.posix.join(from, 'node_modules', name);
    if (all[folder]) return folder;
    return from === '.' ? undefined : find(name, path.posix.dirname(from));
  };
  const reach = (withOptional: boolean): Set<string> => {
    const folders = new Set(names.map((name) => find(name, '.')!));
    for (const from of folders) {
      const { dependencies, optionalDependencies, peerDependencies, peerDependenciesMeta } =
        all[from];
      const peers = Object.keys(peerDependencies ?? {});
      const needed = [
        ...Object.keys({ ...dependencies, ...(withOptional && optionalDependencies) }),
        ...peers.filter((name) => !peerDependenciesMeta?.[name]?.optional),
      ];
      for (const name of needed) folders.add(find(name, from) ?? from);
    }
    return folders;
  };
  const required = reach(false);
  const entries = [...reach(true)].sort().map((folder) => {
    const kept = Object.entries(all[folder]).filter(([key]) => !KIT_ONLY.includes(key));
    return [folder, { ...Object.fromEntries(kept), optional: !required.has(folder) || undefined }];
  });
  return {
    dependencies: Object.fromEntries(names.map((name) => [name, all[find(name, '.')!].version])),
    packages: Object.fromEntries(entries),
  };
}
