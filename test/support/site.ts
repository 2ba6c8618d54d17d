import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { readSite } from '../../server/net/pages.ts';
import { startServer } from '../../server/server.ts';

/** The client that `npm run build` made. */
export const site = readSite(fileURLToPath(new URL('../../dist/web', import.meta.url)));

/** A real server on loopback, which closes when the test ends. */
export async function serve(options = {}) {
  const server = await startServer({ port: 0, host: '127.0.0.1', site, ...options });
  onTestFinished(() => server.close());
  return server;
}

export async function createRoom({ localLink }) {
  return (await fetch(new URL('api/rooms', localLink), { method: 'POST' })).json();
}
