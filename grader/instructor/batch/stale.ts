import fs from 'node:fs';
import path from 'node:path';

/**
 * Moves the results that are not among `current` to `stale/`, where they are neither lost nor
 * taken for this run's. Returns how many it moved.
 */
export function retireResults(outDir: string, current: string[]): number {
  const resultsDir = path.join(outDir, 'results');
  const wanted = new Set(current);
  const names = fs.existsSync(resultsDir) ? fs.readdirSync(resultsDir) : [];
  // What a killed run was in the middle of writing.
  for (const name of names.filter((name) => /\.json\.\d+\.partial$/.test(name))) {
    fs.rmSync(path.join(resultsDir, name), { force: true });
  }
  const stale = names.filter((name) => name.endsWith('.json') && !wanted.has(name));
  for (const name of stale) retire(outDir, path.join('results', name));
  return stale.length;
}

export function retire(outDir: string, file: string): void {
  if (!fs.existsSync(path.join(outDir, file))) return;
  fs.mkdirSync(path.join(outDir, 'stale'), { recursive: true });
  fs.renameSync(path.join(outDir, file), path.join(outDir, 'stale', path.basename(file)));
}
