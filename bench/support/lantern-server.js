// Lantern as `lantern serve` starts it. The argument is its options, as JSON, with three more:
// `checkout` runs the build of another checkout, `commitMs` is added to each commit, and `forgetful` turns storage off.
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { report } from './report.js';

const { checkout, commitMs, forgetful, ...options } = JSON.parse(process.argv[2]);
const root = checkout ? pathToFileURL(`${resolve(checkout)}/`) : new URL('../../', import.meta.url);
const load = (path) => import(new URL(`dist/server/${path}`, root));
const totals = { written: 0 };

/** For the cost of storage by difference: no database, nothing recorded, and no writes for real-time play. */
async function noDatabase() {
  const [{ Persister }, { ReplayRecorder }] = [await load('rooms/persister.js'), await load('replays/recorder.js')];
  Object.defineProperty(Persister.prototype, 'isDirty', { value: false });
  ReplayRecorder.prototype.add = () => {};
  const store = { add: async () => true, save: async (writes) => writes.map(() => true), remove: async () => {} };
  return { store, leases: { adopt: async () => [] }, archive: { prune: async () => {} }, close: async () => {} };
}

/** The real database, as if its disk were slower. It also counts the bytes that it is given. */
async function slowDatabase() {
  const database = await (await load('store/database.js')).openDatabase({ folder: options.data });
  const { add, save, remove } = database.store;
  const slowSave = async (writes) => {
    totals.written += Buffer.byteLength(JSON.stringify(writes));
    const saved = await save(writes);
    await sleep(commitMs);
    return saved;
  };
  return { ...database, store: { add, save: slowSave, remove } };
}

const opened = forgetful ? await noDatabase() : commitMs === undefined ? undefined : await slowDatabase();
const { startServer } = await load('server.js');
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  maxPerAddress: 10_000,
  maxLoad: 100,
  opened,
  ...options,
});
report(server.port, server.close, totals);
