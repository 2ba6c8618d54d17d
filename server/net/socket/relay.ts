import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { FastifyRequest } from 'fastify';

/** A socket is relayed once at most, whatever two nodes believe of each other. */
const RELAYED = 'x-lantern-relayed';
const ANSWER_MS = 1500;
/** The owner speaks at least every 2 s. */
const SILENCE_MS = 5000;

/**
 * Joins a request for a WebSocket to the node that owns its room, byte for byte. Pings and a slow reader's back
 * pressure then work from end to end. If that node does not answer, the request is left as it was.
 */
export async function relay({ raw, ip, headers, socket }: FastifyRequest, owner: URL): Promise<Socket | undefined> {
  if (headers[RELAYED]) return undefined;
  const onward = connect({
    host: owner.hostname.replace(/^\[|\]$/g, ''),
    port: Number(owner.port || 80),
    noDelay: true,
  });
  const fields = Object.entries({ ...headers, 'x-forwarded-for': ip, [RELAYED]: '1' });
  onward.on('error', () => onward.destroy());
  onward.write(
    `GET ${raw.url} HTTP/1.1\r\n${fields.map(([name, value]) => `${name}: ${value}\r\n`).join('')}\r\n`,
    'latin1',
  );
  const answered = await once(onward, 'readable', { signal: AbortSignal.timeout(ANSWER_MS) }).then(
    () => onward.readableLength > 0,
    () => false,
  );
  // A node that is stopping answers, but not with an upgrade.
  const answer: Buffer | undefined = answered ? onward.read() : undefined;
  if (!answer?.toString('latin1').startsWith('HTTP/1.1 101') || socket.destroyed) return void onward.destroy();

  socket.setNoDelay().write(answer);
  onward.setTimeout(SILENCE_MS, () => onward.destroy());
  onward.on('close', () => socket.destroySoon());
  socket.on('close', () => onward.destroy());
  socket.pipe(onward).pipe(socket);
  return socket;
}
