/** The thread in which queries are built and run, so that a slow disk never holds up a tick. */
import { join } from 'node:path';
import { parentPort, workerData } from 'node:worker_threads';
import type { Answer, Call, Place } from './database.ts';
import { SqlArchive } from './sql-archive.ts';
import { SqlStore } from './sql-store.ts';
import { DATABASE_FILE, openSqlite } from './sqlite.ts';
import { explain } from './trouble.ts';

const { folder }: Place = workerData;
const parts: Record<string, object> = { database: { open } };

async function open(): Promise<void> {
  const { db, close } = await openSqlite(folder);
  Object.assign(parts, { store: new SqlStore(db), archive: new SqlArchive(db), database: { close } });
}

async function answer({ id, part, method, args }: Call): Promise<Answer> {
  try {
    const target = parts[part] as object;
    return { id, value: await Reflect.get(target, method).apply(target, args) };
  } catch (error) {
    return { id, trouble: explain(error, folder ? join(folder, DATABASE_FILE) : 'in memory') };
  }
}

parentPort?.on('message', async (call: Call) => parentPort?.postMessage(await answer(call)));
