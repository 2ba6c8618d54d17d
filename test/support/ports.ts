import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { vi } from 'vitest';

/** An unused port, for a program that cannot choose its own. */
export async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export function listeningAt(port: number) {
  const tryOnce = async () => {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    socket.destroy();
  };
  return vi.waitFor(tryOnce, { timeout: 20_000, interval: 25 });
}
