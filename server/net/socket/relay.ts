import { type IncomingMessage, request } from 'node:http';
import type { Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';

/** Marks a relayed request, so that two nodes which disagree about a room's owner cannot relay it in a loop. */
export const RELAYED = 'x-lantern-relayed';
const UPGRADE_TIMEOUT_MS = 1500;
/** A working owner sends a message at least every 2 s. */
const IDLE_TIMEOUT_MS = 5000;

/**
 * Proxies a WebSocket request to the node that owns its room. Bytes are piped unparsed, so pings and back pressure
 * work from end to end. Returns undefined, with the client's socket untouched, if the owner does not upgrade.
 */
export async function relay(client: FastifyRequest, owner: URL): Promise<Socket | undefined> {
  const response = client.headers[RELAYED] ? undefined : await requestUpgrade(client, owner);
  if (!response) return undefined;
  const { socket } = client;
  const upstream = response.socket;
  if (socket.destroyed) return void upstream.destroy();

  const headers = Object.entries(response.headers).map(([name, value]) => `${name}: ${value}\r\n`);
  socket.setNoDelay().write(`HTTP/1.1 101 Switching Protocols\r\n${headers.join('')}\r\n`, 'latin1');
  upstream.setNoDelay().setTimeout(IDLE_TIMEOUT_MS, () => upstream.destroy());
  upstream.on('close', () => socket.destroySoon());
  socket.on('close', () => upstream.destroy());
  socket.pipe(upstream).pipe(socket);
  return socket;
}

function requestUpgrade({ raw, ip, headers }: FastifyRequest, owner: URL): Promise<IncomingMessage | undefined> {
  return new Promise((resolve) => {
    const forwarded = { ...headers, 'x-forwarded-for': ip, [RELAYED]: '1' };
    const outgoing = request(owner, { path: raw.url, headers: forwarded, agent: false });
    const fail = (): void => {
      clearTimeout(timer);
      outgoing.destroy();
      resolve(undefined);
    };
    const timer = setTimeout(fail, UPGRADE_TIMEOUT_MS);
    outgoing.on('upgrade', (response, upstream, head) => {
      clearTimeout(timer);
      upstream.on('error', () => upstream.destroy()).unshift(head);
      resolve(response);
    });
    // A node that is shutting down sends an ordinary response.
    outgoing.on('response', fail).on('error', fail).end();
  });
}
