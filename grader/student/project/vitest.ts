import { type Plugin, normalizePath } from 'vite';
import { defineConfig } from 'vitest/config';
import { inProject, modules, readWork } from './project.js';

/** Sends `./name`, `./name.js` and `./name.ts` to the student's file, as the page does. */
const studentModules: Plugin = {
  name: 'student-modules',
  enforce: 'pre',
  resolveId(id, importer) {
    const module = /^\.\/([\w-]+)(\.[jt]s)?$/.exec(id)?.[1] ?? '';
    if (!modules.includes(module) || !/\/(src|checks)\/[^/]+$/.test(importer ?? '')) return;
    const { files, unusable } = readWork();
    const file = files.find((candidate) => candidate.module === module);
    return file ? normalizePath(inProject(file.path)) : this.error(unusable[module].text);
  },
};

export default defineConfig({
  plugins: [studentModules],
  // Threads end with their process, so stopping it stops an endless loop too.
  test: { pool: 'threads', reporters: 'verbose', passWithNoTests: true },
});
