import fs from 'node:fs';
import path from 'node:path';
import { type Plugin, createServer } from 'vite';
import type { SourceFile } from '../../engine/submission.js';
import { type Lab, solutionFiles } from '../../node/lab.js';
import { readLabModel } from '../../node/solution.js';
import { expectationsOf } from '../../engine/analysis/rules/config.js';
import { UsageError } from '../../engine/errors.js';
import { type Sources, labPage } from './plugin.js';

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

/** A submission runs in the instructor's browser. It may not fetch other sites or start an editor. */
const confinement: Plugin = {
  name: 'confinement',
  configureServer({ middlewares }) {
    middlewares.use('/__open-in-editor', (_request, response) => response.writeHead(404).end());
    middlewares.use((_request, response, next) => {
      const policy = "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:";
      response.setHeader('Content-Security-Policy', policy);
      next();
    });
  },
};

/** Serves the lab's page on the loopback address, with these files or else the solution. */
export function servePage(lab: Lab, files?: SourceFile[]): Promise<PageServer> {
  return serveSources(lab, {
    read: () => ({ files: files ?? solutionFiles(lab), unusable: {}, notes: [] }),
    watch: files ? undefined : lab.dirs.solution,
  });
}

export async function serveSources(lab: Lab, sources: Sources): Promise<PageServer> {
  const page = path.join(lab.dirs.ui, pageName(lab));
  const expectations = expectationsOf(readLabModel(lab), lab.settings);
  const server = await createServer({
    configFile: false,
    logLevel: 'silent',
    // A new origin each time: a submission's page, left open, cannot ask a later server for more.
    server: { port: 0 },
    plugins: [confinement, labPage({ title: lab.settings.title, page, expectations, ...sources })],
  });
  await server.listen();
  return { url: server.resolvedUrls!.local[0], close: () => server.close() };
}

export function pageName(lab: Lab): string {
  const names = fs.existsSync(lab.dirs.ui) ? fs.readdirSync(lab.dirs.ui) : [];
  const pages = names.filter((name) => name.endsWith('.html'));
  if (pages.length === 1) return pages[0];
  throw new UsageError(`ui/${lab.name}/ must hold one .html file, and it holds ${pages.length}`);
}
