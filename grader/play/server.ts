import fs from 'node:fs';
import path from 'node:path';
import { createServer } from 'vite';
import type { SourceFile } from '../intake/submission.js';
import type { Lab } from '../lab/lab.js';
import { labPage } from './plugin.js';

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

/** Serves the lab's page on the loopback address, with these files or else the solution. */
export async function servePage(lab: Lab, files?: SourceFile[]): Promise<PageServer> {
  const page = fs.readdirSync(lab.dirs.ui).find((name) => name.endsWith('.html'))!;
  files ??= lab.modules.map((module) => ({
    module,
    path: `${module}.ts`,
    language: 'ts',
    text: fs.readFileSync(path.join(lab.dirs.solution, `${module}.ts`), 'utf8'),
  }));
  const server = await createServer({
    configFile: false,
    logLevel: 'error',
    plugins: [labPage(path.join(lab.dirs.ui, page), lab.modules, files)],
  });
  await server.listen();
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}
