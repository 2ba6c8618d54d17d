/** The main thread's handle on the database. Every call is forwarded to worker.ts. */
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { Failure } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import type { DatabaseLocation } from './location.ts';
import type { Database } from './store.ts';

/** Named `part.method`, as in `store.save`. */
type WorkerFunctions = Record<string, (...args: unknown[]) => unknown>;

/** This function, and every method of its result, rejects with a `Failure` that gives the cause and what to do. */
export async function openDatabase({ folder, url }: DatabaseLocation): Promise<Database> {
  const workerData: DatabaseLocation = { folder: folder && resolve(folder), url };
  const worker = new Worker(packageFile('dist', 'server', 'store', 'worker.js'), { workerData, execArgv: [] });
  const rpc = createBirpc<WorkerFunctions>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => void worker.on('message', listener),
      // No timeout: a write that was reported as failed must not commit afterwards.
      timeout: -1,
    },
  );
  let closedBecause: string | undefined;
  worker.on('error', ({ message }) => void terminate(`the database’s thread failed: ${message}`));

  function call(name: string, ...args: unknown[]): Promise<unknown> {
    return rpc.$call(name, ...args).catch(({ message }: Error) => {
      throw new Failure(rpc.$closed ? closedBecause : message);
    });
  }

  /** libsql releases its file only when its thread ends. */
  async function terminate(reason = 'the database is closed.'): Promise<void> {
    closedBecause ??= reason;
    await worker.terminate();
    rpc.$close();
  }

  const remote = <Part extends object>(part: keyof Database): Part =>
    new Proxy({} as Part, { get: (_target, method: string) => call.bind(null, `${part}.${method}`) });

  try {
    await call('database.open');
  } catch (error) {
    await terminate();
    throw error;
  }
  return {
    store: remote('store'),
    leases: remote('leases'),
    archive: remote('archive'),
    profiles: remote('profiles'),
    shelves: remote('shelves'),
    seasons: remote('seasons'),
    close: async () => void (await call('database.close').finally(terminate)),
  };
}
