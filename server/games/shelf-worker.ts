/** The thread that reads the folder of `--shelf`, so that neither a slow disk nor telling a file's kind holds up a tick. */
import { parentPort, workerData } from 'node:worker_threads';
import { createBirpc } from 'birpc';
import { ShelfIndex } from './shelf-index.ts';

const index = new ShelfIndex(workerData);

createBirpc(
  { list: () => index.list(), read: (id: string) => index.read(id) },
  { post: (message) => parentPort?.postMessage(message), on: (listener) => parentPort?.on('message', listener) },
);
