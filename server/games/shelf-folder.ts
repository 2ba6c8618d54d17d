/** The main thread's handle on the folder of `--shelf`. */
import { opendirSync, realpathSync } from 'node:fs';
import { Worker } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import type { FolderFile } from '../../shared/protocol.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { packageFile } from '../package-files.ts';
import type { ShelfIndex } from './shelf-index.ts';

/** Of one listing. A folder of photographs would otherwise fill the terminal. */
const MOST_NOTICES = 20;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'does not exist. Make the folder, or check its name.',
  ENOTDIR: 'is a file. Give the folder that holds it.',
  EACCES: 'may not be read by this user.',
};

export interface ShelfFolder {
  list(): Promise<readonly FolderFile[]>;
  read(id: string): Promise<ReturnType<ShelfIndex['read']>>;
  close(): Promise<void>;
}

/** Returns the folder's real path, or throws a `Failure`. The folder itself may be a link, since its owner named it. */
export function findShelfFolder(folder: string): string {
  try {
    opendirSync(folder).closeSync();
    return realpathSync.native(folder);
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Failure(tidyLine(`the shelf ${folder} ${CAUSES[code] ?? `cannot be read: ${message}`}`));
  }
}

/** `warn` is told once of each file that is left out. */
export function openShelfFolder(root: string, warn: (message: string) => void): ShelfFolder {
  const worker = new Worker(packageFile('dist', 'server', 'games', 'shelf-worker.js'), {
    workerData: root,
    execArgv: [],
  });
  const rpc = createBirpc<Pick<ShelfIndex, 'list' | 'read'>>(
    {},
    {
      post: (message) => worker.postMessage(message),
      on: (listener) => void worker.on('message', listener),
      timeout: -1,
    },
  );
  worker.on('error', ({ message }) => warn(`The shelf’s thread failed: ${message}`)).on('exit', () => rpc.$close());
  let told = new Set<string>();

  async function list(): Promise<readonly FolderFile[]> {
    const { files, notices } = await rpc.list();
    const fresh = notices.filter((notice) => !told.has(notice));
    told = new Set(notices);
    // The notices of limits come last.
    for (const notice of fresh.slice(-MOST_NOTICES)) warn(tidyLine(`Shelf: ${notice}`));
    if (fresh.length > MOST_NOTICES) warn(`Shelf: ${fresh.length - MOST_NOTICES} more are left out.`);
    return files;
  }

  // The first listing reads every file, so it is made before a host waits for it.
  list().catch(() => {});
  return { list, read: (id) => rpc.read(id), close: async () => void (await worker.terminate()) };
}
