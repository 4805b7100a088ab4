// How a lab reaches the kit. It writes a package path, such as `classlab/kit`. A lab that was
// written inside the kit has relative paths instead, and those work in any course.
import fs from 'node:fs';
import path from 'node:path';
import { type BuildOptions, type BuildResult, buildSync } from 'esbuild';
import { PACKAGE_NAME } from './course.js';
import { filesIn } from './files.js';
import { LABS_ROOT, ROOT } from './paths.js';

export const KIT_IMPORT = `${PACKAGE_NAME}/kit`;
/** A page imports `classlab/ui/focus.js` to get `ui/shared/focus.ts`. */
export const HELPERS_IMPORT = `${PACKAGE_NAME}/ui`;
const HELPERS_DIR = path.join(ROOT, 'ui', 'shared');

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
  if (!/^(grader|ui\/shared)\//.test(file) || !isModule(path.join(ROOT, file))) return undefined;
  // A course may have page helpers of its own. A second copy of the grader would not work, though.
  const isReplaced = file.startsWith('ui/') && root !== ROOT && isModule(path.join(root, file));
  return isReplaced ? undefined : file;
}

function isModule(stem: string): boolean {
  return ['', '.ts', '.js'].some((extension) => fs.existsSync(stem + extension));
}

/**
 * esbuild's `buildSync`, for a page's script. That takes no plugins, and an alias cannot stand for
 * a relative path. So such imports are left in at first, and are bundled in a second pass.
 */
export function buildWithHelpers(options: BuildOptions): BuildResult<{ write: false }> {
  const alias = { ...options.alias, [HELPERS_IMPORT]: HELPERS_DIR };
  const borrowed = filesIn(HELPERS_DIR, /\.ts$/)
    .map((file) => path.basename(file, '.ts'))
    .filter((name) => !isModule(path.join(LABS_ROOT, 'ui', 'shared', name)))
    .flatMap((name) => ['', '.js', '.ts'].map((extension) => `*../shared/${name}${extension}`));
  const external = [...(options.external ?? []), ...borrowed];
  const first = buildSync({ ...options, alias, external, write: false });
  const { text } = first.outputFiles[0];
  const contents = text.replace(/(?<=\b(?:from |import[ (])")(\.\.\/)+shared/g, HELPERS_IMPORT);
  if (contents === text) return first;
  const stdin = { contents, resolveDir: HELPERS_DIR };
  return buildSync({ ...options, alias, entryPoints: undefined, stdin, write: false });
}
