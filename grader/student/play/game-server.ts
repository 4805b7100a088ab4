// The server behind `classlab play` and the student's `npm start`. It serves one document and
// reads no path from a request, so a submission can fetch nothing from the disk.
import { createHash } from 'node:crypto';
import http from 'node:http';
import { messageOf } from '../../engine/errors.js';
import type { Submission } from '../../engine/submission.js';
import { type PageServer, listenOnLoopback } from '../loopback.js';
import type { Reviewer } from '../review.js';
import { gameDocument } from './document.js';

export interface Game {
  title: string;
  /** From `gamePage`. */
  page(): string;
  read(): Submission | Promise<Submission>;
  review: Reviewer;
}

const POLL_MS = 500;
const HEADERS = {
  'Cache-Control': 'no-store',
  // A submission may run in the instructor's browser, and must not call other sites from there.
  'Content-Security-Policy': "default-src 'self' 'unsafe-inline' 'unsafe-eval' data: blob:",
};

export function serveGame(game: Game, port?: number): Promise<PageServer> {
  const versionOf = (submission: Submission): string =>
    createHash('sha256').update(JSON.stringify(submission)).digest('hex');
  let latest: { version: string; review: ReturnType<Reviewer> } | undefined;

  async function render(): Promise<string> {
    const submission = await game.read();
    const version = versionOf(submission);
    if (latest?.version !== version) {
      // The engine takes one submission at a time.
      const turn = Promise.allSettled([latest?.review]);
      latest = { version, review: turn.then(() => game.review(submission)) };
    }
    const work = { title: game.title, submission, review: await latest.review };
    return gameDocument(game.page(), work) + reloader(version);
  }

  const server = http.createServer(async ({ url = '/', headers }, response) => {
    const send = (status: number, type: string, body?: string): void =>
      void response
        .writeHead(status, { ...HEADERS, 'Content-Type': `text/${type}; charset=utf-8` })
        .end(body);
    // Another site's name can be made to point at this address.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(headers.host ?? '')) return send(403, 'plain');
    const [pathname] = url.split('?');
    try {
      if (pathname === '/') send(200, 'html', await render());
      else if (pathname === '/version') send(200, 'plain', versionOf(await game.read()));
      else send(pathname === '/favicon.ico' ? 204 : 404, 'plain');
    } catch (error) {
      send(500, 'plain', `${messageOf(error)}\nFix that, and reload this page.`);
    }
  });
  return listenOnLoopback(server, port);
}

/** The page asks whether the files have changed, which works on every kind of disk and editor. */
function reloader(version: string): string {
  return `<script type="module">
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, ${POLL_MS}));
  const reply = await fetch('/version').catch(() => undefined);
  if (reply?.ok && (await reply.text().catch(() => '')) !== '${version}') break;
}
location.reload();
</script>`;
}
