import os from 'node:os';
import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { labImports, labsProject } from './grader/author/course/vitest-config.ts';

const TYPESCRIPT = path.join(import.meta.dirname, 'grader/dev/testing/typescript.ts');

function kitProject(name, include, exclude) {
  return {
    plugins: [labImports(import.meta.dirname)],
    test: {
      name,
      include: [include],
      alias: [{ find: /^typescript$/, replacement: TYPESCRIPT }],
      // These folders hold whole labs, which the tests copy into place.
      exclude: [...exclude, 'grader/dev/released/lab', 'grader/dev/labs'],
      // The limits only end a hang.
      testTimeout: 300_000,
      hookTimeout: 300_000,
    },
  };
}

export default defineConfig(({ mode }) => ({
  test: {
    // The default leaves a core idle, and most of the kit's tests wait on a process.
    maxWorkers: Math.min(4, os.availableParallelism()),
    globalSetup: 'grader/build.js',
    // A run that passes prints its totals, and in a terminal a dot for each test as it goes.
    reporters: [process.stdout.isTTY ? 'dot' : 'minimal'],
    silent: 'passed-only',
    // `npm test` measures it in a run of the labs alone. Their hidden checks must reach the
    // threshold with no help from other tests, and measuring would slow those down.
    coverage: {
      include: ['solution/**/*.ts'],
      reporter: ['text'],
      thresholds: { 100: true },
    },
    projects: [
      labsProject(import.meta.dirname),
      kitProject('quick', '{grader,ui}/**/*.test.ts', ['**/*.{slow,sweep}.test.ts']),
      kitProject('slow', '{grader,ui}/**/*.slow.test.ts', []),
      // `npm test` leaves these out by a mode, since a --project there could not be narrowed.
      ...(mode === 'no-sweeps' ? [] : [kitProject('sweep', '{grader,ui}/**/*.sweep.test.ts', [])]),
    ],
  },
}));
