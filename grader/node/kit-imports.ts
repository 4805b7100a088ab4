// How a lab reaches the kit. It writes a package path, such as `classlab/kit`. A lab that was
// written inside the kit has relative paths instead, and those work in any course.
import fs from 'node:fs';
import path from 'node:path';
import { type BuildFailure, type BuildOptions, type BuildResult, buildSync } from 'esbuild';
import { PACKAGE_NAME } from './course.js';
import { LABS_ROOT, ROOT } from './paths.js';

export const KIT_IMPORT = `${PACKAGE_NAME}/kit`;
/** A page imports `classlab/ui/focus.js` to get `ui/shared/focus.ts`. */
export const HELPERS_IMPORT = `${PACKAGE_NAME}/ui`;

/**
 * The file of the kit that an import means, as in `grader/suite/kit` or `ui/shared/focus`.
 * The import is written in the folder `from`, of the course at `root`.
 */
export function kitFileOf(specifier: string, from: string, root: string): string | undefined {
  const stem = specifier.replace(/\.[jt]s$/, '');
  if (stem === KIT_IMPORT) return 'grader/suite/kit';
  if (stem.startsWith(`${HELPERS_IMPORT}/`)) return stem.replace(HELPERS_IMPORT, 'ui/shared');
  if (!stem.startsWith('.')) return undefined;
  const file = path.relative(root, path.resolve(from, stem)).replaceAll(path.sep, '/');
  if (!/^(grader|ui\/shared)\//.test(file) || !isInKit(file)) return undefined;
  // A course may have page helpers of its own. A second copy of the grader would not work, though.
  const isReplaced = file.startsWith('ui/') && root !== ROOT && isModule(path.join(root, file));
  return isReplaced ? undefined : file;
}

/** An autograder holds the grader only as it is compiled. */
function isInKit(file: string): boolean {
  return [file, file.replace(/^grader/, 'dist')].some((each) => isModule(path.join(ROOT, each)));
}

function isModule(stem: string): boolean {
  return ['', '.ts', '.js'].some((extension) => fs.existsSync(stem + extension));
}

/**
 * esbuild's `buildSync`, for a page's script. That takes no plugins. So where it cannot find the
 * kit's files, those imports are left in, and are bundled in a second pass.
 */
export function buildWithHelpers(options: BuildOptions): BuildResult<{ write: false }> {
  try {
    return buildSync({ ...options, write: false });
  } catch (failure) {
    const kitFiles = new Map<string, string>();
    for (const { text, location } of (failure as BuildFailure).errors ?? []) {
      const specifier = /^Could not resolve "(.+)"$/.exec(text)?.[1];
      if (!specifier || !location) continue;
      const importer = path.resolve(options.absWorkingDir ?? '', location.file);
      const file = kitFileOf(specifier, path.dirname(importer), LABS_ROOT);
      if (file && isModule(path.join(ROOT, file))) kitFiles.set(specifier, `./${file}`);
    }
    if (kitFiles.size === 0) throw failure;

    const external = [...(options.external ?? []), ...kitFiles.keys()];
    let contents = buildSync({ ...options, external, write: false }).outputFiles[0].text;
    for (const [from, to] of kitFiles) contents = contents.replaceAll(`"${from}"`, `"${to}"`);
    const stdin = { contents, resolveDir: ROOT };
    return buildSync({ ...options, entryPoints: undefined, stdin, write: false });
  }
}
