import type { SourceFile } from '../submission.js';

/**
 * The module that an import names: `cards` for `./cards.js` or `./Cards`, and for `./cards-1.js`
 * too if a file of that name was read as `cards`.
 */
export function importedModule(
  specifier: string,
  files: Pick<SourceFile, 'module' | 'path'>[],
): string | undefined {
  if (!specifier.startsWith('./')) return undefined;
  const stem = stemOf(specifier.slice('./'.length));
  return files.find(({ module, path }) =>
    [module.toLowerCase(), stemOf(path.slice(path.lastIndexOf('/') + 1))].includes(stem),
  )?.module;
}

function stemOf(fileName: string): string {
  return fileName.toLowerCase().replace(/\.m?[jt]s$/, '');
}
