/**
 * A page at `localhost` needs the LAN addresses for its QR code, but its requests look just like a tunnel's. So they are
 * served on a loopback port of their own, to which no tunnel leads.
 */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';

const OWN_ORIGIN = /^http:\/\/(localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])(:\d+)?$/;

export interface OwnLinks {
  readonly url: string;
  close(): void;
}

export async function serveOwnLinks(links: () => readonly string[]): Promise<OwnLinks> {
  const server = createServer(({ headers: { origin = '' } }, response) => {
    if (!OWN_ORIGIN.test(origin)) return void response.writeHead(403).end();
    const headers = { 'access-control-allow-origin': origin, 'cache-control': 'no-store' };
    response.writeHead(200, { ...headers, 'content-type': 'application/json' }).end(JSON.stringify(links()));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return {
    url: `http://localhost:${(server.address() as AddressInfo).port}/`,
    close: () => server.close().closeAllConnections(),
  };
}
