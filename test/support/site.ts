import { onTestFinished } from 'vitest';
import { readSite } from '../../server/net/http/pages.ts';
import { packageFile } from '../../server/package-files.ts';
import { startServer } from '../../server/server.ts';
import { FakeClock } from './fake-clock.ts';
import { databaseOn, TestStore } from './test-store.ts';

/** The client that `npm run build` made. */
export const site = readSite(packageFile('dist', 'web'));

/** A real server on loopback, which closes when the test ends. On a fake clock, its store is in memory. */
export async function serve(options = {}) {
  const opened = options.clock instanceof FakeClock ? databaseOn(new TestStore()) : undefined;
  const server = await startServer({ port: 0, host: '127.0.0.1', opened, maxLoad: 100, ...options });
  onTestFinished(() => server.close());
  return server;
}

export async function createRoom({ localLink }) {
  return (await fetch(new URL('api/rooms', localLink), { method: 'POST' })).json();
}
