/** The database as the rest of the server meets it. Every call is passed to worker.ts. */
import { resolve } from 'node:path';
import { Worker } from 'node:worker_threads';
import { Failure } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import type { Place } from './place.ts';
import type { Database } from './store.ts';

export interface Call {
  readonly id: number;
  readonly part: 'database' | Exclude<keyof Database, 'close'>;
  readonly method: string;
  readonly args: readonly unknown[];
}

export interface Answer {
  readonly id: number;
  readonly value?: unknown;
  readonly trouble?: string;
}

/** A call that fails, this one too, throws a `Failure` that says why and what to do. */
export async function openDatabase({ folder, url }: Place): Promise<Database> {
  const workerData: Place = { folder: folder && resolve(folder), url };
  const worker = new Worker(packageFile('dist', 'server', 'store', 'worker.js'), { workerData, execArgv: [] });
  const waiting = new Map<number, (answer: Omit<Answer, 'id'>) => void>();
  let calls = 0;
  let ended: string | undefined;
  worker.on('message', (answer: Answer) => waiting.get(answer.id)?.(answer));
  worker.on('error', ({ message }) => void end(`the database’s thread failed: ${message}`));

  async function call(part: Call['part'], method: string, ...args: unknown[]): Promise<unknown> {
    if (ended) throw new Failure(ended);
    const id = calls++;
    const answered = new Promise<Omit<Answer, 'id'>>((done) => waiting.set(id, done));
    worker.postMessage({ id, part, method, args } satisfies Call);
    const { value, trouble } = await answered;
    waiting.delete(id);
    if (trouble) throw new Failure(trouble);
    return value;
  }

  /** libsql lets go of its file only when its thread ends. */
  async function end(trouble = 'the database is closed.'): Promise<void> {
    ended ??= trouble;
    await worker.terminate();
    for (const done of waiting.values()) done({ trouble: ended });
  }

  const remote = <Part extends object>(part: Call['part']): Part =>
    new Proxy({} as Part, { get: (_none, method: string) => call.bind(null, part, method) });

  try {
    await call('database', 'open');
  } catch (error) {
    await end();
    throw error;
  }
  return {
    store: remote('store'),
    leases: remote('leases'),
    archive: remote('archive'),
    close: async () => void (await call('database', 'close').finally(end)),
  };
}
