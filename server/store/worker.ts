/** The thread in which queries are built and run, so that a slow disk never holds up a tick. */
import { randomUUID } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { explain } from './errors.ts';
import type { DatabaseLocation } from './location.ts';
import { SqlProfiles } from './profiles/sql-profiles.ts';
import { SqlSeasons } from './profiles/sql-seasons.ts';
import { SqlShelves } from './profiles/sql-shelves.ts';
import { SqlArchive } from './sql-archive.ts';
import { SqlLeases } from './sql-leases.ts';
import { SqlStore } from './sql-store.ts';

const { folder, url }: DatabaseLocation = workerData;
const parts: Record<string, object> = { database: { open } };

async function open(): Promise<void> {
  // Imported lazily, so that only one database driver is loaded.
  const connection = url
    ? await (await import('./postgres.ts')).openPostgres(url)
    : await (await import('./sqlite.ts')).openSqlite(folder);
  const { db, close } = connection;
  const node = randomUUID();
  const leases = new SqlLeases(connection, node);
  Object.assign(parts, { store: new SqlStore(db, node), leases, archive: new SqlArchive(db), database: { close } });
  Object.assign(parts, { profiles: new SqlProfiles(db), shelves: new SqlShelves(db), seasons: new SqlSeasons(db) });
}

/** `name` is `part.method`. Errors are explained here, because their `code` would be lost between threads. */
async function invoke(name: string, ...args: unknown[]): Promise<unknown> {
  const [part = '', method = ''] = name.split('.');
  try {
    const target = parts[part] as object;
    return await Reflect.get(target, method).apply(target, args);
  } catch (error) {
    throw new Error(explain(error, workerData));
  }
}

createBirpc(
  {},
  {
    post: (message) => parentPort?.postMessage(message),
    on: (listener) => parentPort?.on('message', listener),
    resolver: (name) => invoke.bind(null, name),
  },
);
