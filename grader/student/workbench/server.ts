import http from 'node:http';
import { type PageServer, listenOnLoopback } from '../loopback.js';

/** Serves the one file, as any static host would. */
export function serveWorkbench(html: string): Promise<PageServer> {
  const server = http.createServer(({ url = '/' }, response) => {
    if (url.split('?')[0] !== '/') return void response.writeHead(404).end();
    response.writeHead(200, { 'Content-Type': 'text/html; charset=utf-8' }).end(html);
  });
  return listenOnLoopback(server);
}
