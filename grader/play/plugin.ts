import path from 'node:path';
import type { Plugin } from 'vite';
import type { SourceFile } from '../intake/submission.js';
import { compile } from './compile.js';

export function labPage(page: string, modules: string[], files: SourceFile[]): Plugin {
  const moduleAt = (url: string): string | undefined =>
    modules.find((name) => url === `/${name}.js`);
  const imports = Object.fromEntries(
    modules.flatMap((name) => ['', '.ts'].map((end) => [`/${name}${end}`, `/${name}.js`])),
  );
  return {
    name: 'lab-page',
    enforce: 'pre',
    config: () => ({
      root: path.dirname(page),
      appType: 'mpa',
      publicDir: false,
      optimizeDeps: { noDiscovery: true },
      server: {
        host: '127.0.0.1',
        cors: false,
        preTransformRequests: false,
        forwardConsole: false,
        fs: { allow: [path.dirname(path.dirname(page))] },
      },
    }),
    resolveId: (id) => (moduleAt(id.slice(1)) ? id.slice(1) : undefined),
    transformIndexHtml: () => [
      { tag: 'script', attrs: { type: 'importmap' }, children: JSON.stringify({ imports }) },
    ],
    configureServer(server) {
      server.middlewares.use((request, response, next) => {
        const [pathname] = request.url!.split('?');
        if (pathname === '/favicon.ico') return void response.writeHead(204).end();
        if (pathname === '/') request.url = `/${path.basename(page)}`;
        const file = files.find(({ module }) => module === moduleAt(pathname));
        if (!file) return next();
        response.writeHead(200, { 'Content-Type': 'text/javascript' }).end(compile(file).code);
      });
    },
  };
}
