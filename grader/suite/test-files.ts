import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import vm from 'node:vm';
import * as esbuild from 'esbuild';
import type { Lab } from '../lab/lab.js';
import { ROOT } from '../lab/paths.js';
import { UsageError } from '../util/errors.js';

/** Tests of the reference's own guards, which plain Vitest runs and the grader does not. */
const UNSCORED = 'unscored.test.ts';
const SOLUTION = 'solution:';

/**
 * Bundles each of the lab's test files once, into a function that declares its tests afresh.
 * Whatever a test imports from the solution, it reads from `classes`.
 */
export async function loadTestFiles(lab: Lab, classes: object): Promise<Map<string, () => void>> {
  const names = fs
    .readdirSync(lab.dirs.tests)
    .filter((name) => name.endsWith('.test.ts') && name !== UNSCORED)
    .sort();
  const imports = new Map<string, unknown>([[SOLUTION, classes]]);

  const keepOut = async ({
    path: name,
    resolveDir,
    kind,
  }: esbuild.OnResolveArgs): Promise<esbuild.OnResolveResult | undefined> => {
    if (kind === 'entry-point') return undefined;
    const target = path.resolve(resolveDir, name);
    const [area, ...rest] = path.relative(ROOT, target).split(path.sep);
    const isPackage = /^[@\w]/.test(name);
    if (!isPackage && path.dirname(target) === lab.dirs.solution)
      return { path: SOLUTION, external: true };
    if (!isPackage && area !== 'grader') return undefined;
    const id = isPackage
      ? name
      : pathToFileURL(path.join(ROOT, 'dist', ...rest).replace(/(\.[jt]s)?$/, '.js')).href;
    imports.set(id, await import(id));
    return { path: id, external: true };
  };

  const { outputFiles } = await esbuild
    .build({
      entryPoints: names.map((name) => path.join(lab.dirs.tests, name)),
      outdir: lab.dirs.tests,
      write: false,
      bundle: true,
      format: 'cjs',
      target: 'node20',
      tsconfigRaw: {},
      logLevel: 'silent',
      plugins: [{ name: 'keep-out', setup: (build) => build.onResolve({ filter: /./ }, keepOut) }],
    })
    .catch((failure: esbuild.BuildFailure) => {
      const [first] = failure.errors ?? [];
      if (!first?.location) throw failure;
      throw new UsageError(`${first.location.file}:${first.location.line}: ${first.text}`);
    })
    .finally(esbuild.stop);

  return new Map(
    outputFiles.map(({ text }, index) => {
      const run = vm.compileFunction(text, ['require', 'module']);
      return [names[index], () => run((id: string) => imports.get(id), {})];
    }),
  );
}
