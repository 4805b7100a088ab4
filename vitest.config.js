import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    globalSetup: 'grader/build.js',
    coverage: { include: ['solution/**/*.ts'], reporter: ['text'], thresholds: { 100: true } },
    projects: [
      {
        test: {
          name: 'labs',
          include: ['tests/**/*.test.ts'],
          setupFiles: ['grader/suite/setup.ts'],
        },
      },
      {
        test: {
          name: 'kit',
          include: ['{grader,ui}/**/*.test.ts'],
          // These start processes and browsers; the limits only end a hang.
          testTimeout: 300_000,
          hookTimeout: 300_000,
        },
      },
    ],
  },
});
