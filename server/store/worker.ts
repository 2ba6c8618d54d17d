/** The thread in which queries are built and run, so that a slow disk never holds up a tick. */
import { randomUUID } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import type { Answer, Call } from './database.ts';
import type { Place } from './place.ts';
import { SqlArchive } from './sql-archive.ts';
import { SqlLeases } from './sql-leases.ts';
import { SqlStore } from './sql-store.ts';
import { explain } from './trouble.ts';

const { folder, url }: Place = workerData;
const parts: Record<string, object> = { database: { open } };

async function open(): Promise<void> {
  // Each is loaded only if it is needed.
  const connection = url
    ? await (await import('./postgres.ts')).openPostgres(url)
    : await (await import('./sqlite.ts')).openSqlite(folder);
  const { db, close } = connection;
  const node = randomUUID();
  const leases = new SqlLeases(connection, node);
  Object.assign(parts, { store: new SqlStore(db, node), leases, archive: new SqlArchive(db), database: { close } });
}

async function answer({ id, part, method, args }: Call): Promise<Answer> {
  try {
    const target = parts[part] as object;
    return { id, value: await Reflect.get(target, method).apply(target, args) };
  } catch (error) {
    return { id, trouble: explain(error, workerData) };
  }
}

parentPort?.on('message', async (call: Call) => parentPort?.postMessage(await answer(call)));
