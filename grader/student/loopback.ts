import { once } from 'node:events';
import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';

export interface PageServer {
  url: string;
  close(): Promise<void>;
}

const LOOPBACK = '127.0.0.1';

/** Only this computer can connect. A port that is 0 or in use gives way to any free one. */
export async function listenOnLoopback(server: Server, port = 0): Promise<PageServer> {
  await once(server.listen(port, LOOPBACK), 'listening').catch(() =>
    once(server.listen(0, LOOPBACK), 'listening'),
  );
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
