// What a lab's tests may import, besides their own helpers.
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type * as esbuild from 'esbuild';
import { SOLUTION_PREFIX, type Tests } from '../engine/vitest/tests.js';
import type { Lab } from './lab.js';
import { ROOT, shown } from './paths.js';

const KIT_PREFIX = 'grader/';

/** Keeps the lab's modules, the kit and packages out of a bundle. It adds the last two to `imports`. */
export function keepImportsOut(lab: Lab, imports: Set<string>): esbuild.Plugin {
  const keepOut = (found: esbuild.OnResolveArgs): esbuild.OnResolveResult | undefined => {
    if (found.kind === 'entry-point') return undefined;
    const isPackage = /^[@\w]/.test(found.path);
    const target = path.resolve(found.resolveDir, found.path);
    const { dir, name } = path.parse(target);
    if (!isPackage && [lab.dirs.solution, lab.dirs.starter].includes(dir)) {
      if (lab.modules.includes(name)) return { path: SOLUTION_PREFIX + name, external: true };
    }
    const id = isPackage ? found.path : shown(target).replace(/(\.[jt]s)?$/, '.js');
    if (!isPackage && !id.startsWith(KIT_PREFIX)) return undefined;
    // The engine has its own.
    if (id !== 'vitest') imports.add(id);
    return { path: id, external: true };
  };

  return { name: 'keep-out', setup: (build) => build.onResolve({ filter: /./ }, keepOut) };
}

export async function loadPackages(imports: string[]): Promise<Tests['packages']> {
  const packages: Tests['packages'] = {};
  for (const id of imports) {
    const built = pathToFileURL(path.join(ROOT, 'dist', id.slice(KIT_PREFIX.length)));
    packages[id] = await import(id.startsWith(KIT_PREFIX) ? built.href : id);
  }
  return packages;
}
