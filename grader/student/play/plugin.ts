// The one Vite plugin behind `classlab play` and the student's `npm start`.
//
// Vite serves whatever its modules import, so the student's code never becomes one of them. It is
// compiled here and handed to the browser as it is, and an import map joins up its imports.
import path from 'node:path';
import { type HtmlTagDescriptor, type Plugin, type ViteDevServer, normalizePath } from 'vite';
import type { REPORT_ID, Report } from '../../../ui/shared/report.js';
import type { Submission } from '../../engine/submission.js';
import type { Expectations } from '../../engine/analysis/rules/config.js';
import { spellOut } from '../../engine/text.js';
import { type Inspection, inspect, specifiersOf, urlOf } from './inspect.js';

export interface Sources {
  read(): Submission | Promise<Submission>;
  /** The absolute path under which a change reloads the page. */
  watch?: string;
}

export interface PageOptions extends Sources {
  title: string;
  /** The lab's HTML file. The guide is in `shared`, next to its folder. */
  page: string;
  expectations: Expectations;
}

const GUIDE_URL = '/@guide';

export function labPage({ title, page, expectations, read, watch }: PageOptions): Plugin {
  const { modules } = expectations;
  const pageDir = path.dirname(page);
  const guideDir = path.join(pageDir, '..', 'shared');
  const imports = Object.fromEntries(
    modules.flatMap(({ name }) => specifiersOf(name).map((specifier) => [specifier, urlOf(name)])),
  );
  const urls = new Set(Object.values(imports));
  let latest: Inspection | undefined;
  let isStale = false;
  const refresh = async (): Promise<Inspection> => {
    isStale = false;
    return (latest = inspect(await read(), modules, latest));
  };
  const reloadOnChange = ({ watcher, ws }: ViteDevServer, target: string): void => {
    watcher.add(target).on('all', (_event, file) => {
      if (path.relative(target, file).startsWith('..')) return;
      isStale = true;
      ws.send({ type: 'full-reload' });
    });
    // A page that was still loading missed the news of a save.
    ws.on('connection', () => isStale && ws.send({ type: 'full-reload' }));
  };

  return {
    name: 'lab-page',
    enforce: 'pre',
    config: () => ({
      root: pageDir,
      appType: 'mpa',
      publicDir: false,
      envDir: false,
      css: { postcss: {} },
      optimizeDeps: { noDiscovery: true },
      server: {
        host: '127.0.0.1',
        // Another page on this machine may be running a submission.
        cors: false,
        preTransformRequests: false,
        forwardConsole: false,
        fs: { allow: [pageDir, guideDir], deny: ['*.test.ts'] },
        watch: { followSymlinks: false },
      },
    }),
    resolveId(id) {
      if (id === GUIDE_URL) return normalizePath(path.join(guideDir, 'guide.ts'));
      return Object.hasOwn(imports, id) ? imports[id] : undefined;
    },
    // Each load of the page reads the files anew, so the report and the code always agree.
    transformIndexHtml: async () => headTags({ title, ...(await refresh()).report }, imports),
    configureServer(server) {
      if (watch) reloadOnChange(server, watch);
      server.middlewares.use(async (request, response, next) => {
        const [pathname] = request.url!.split('?');
        if (pathname === '/') request.url = `/${path.basename(page)}`;
        if (pathname === '/favicon.ico') return void response.writeHead(204).end();
        if (!urls.has(pathname)) return next();
        const script = (latest ?? (await refresh().catch(() => undefined)))?.scripts.get(pathname);
        response.writeHead(script === undefined ? 404 : 200, {
          'Content-Type': 'text/javascript; charset=utf-8',
          'Cache-Control': 'no-store',
        });
        response.end(script);
      });
    },
  };
}

function headTags(report: Report, imports: Record<string, string>): HtmlTagDescriptor[] {
  const id: typeof REPORT_ID = 'lab-report';
  // With a "<", the student's text could end the element.
  const json = JSON.stringify(report).replace(/</g, spellOut);
  return [
    { tag: 'script', attrs: { type: 'importmap' }, children: JSON.stringify({ imports }) },
    { tag: 'script', attrs: { type: 'module', src: GUIDE_URL } },
    // Last in the head: a long report must not push <meta charset> out of the first kilobyte.
    { tag: 'script', attrs: { type: 'application/json', id }, children: json, injectTo: 'head' },
  ];
}
