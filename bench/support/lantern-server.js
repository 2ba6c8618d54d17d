// Lantern as `lantern serve` starts it. The argument is its options, as JSON, with five more:
// `checkout` runs the build of another checkout, `commitMs` is added to each commit, and `off` names a part to turn off.
// With `largeReplay`, the database starts with a replay of 17 MB, whose id is `large`. With `lateness`, it reports that of every wake.
import { existsSync } from 'node:fs';
import { register } from 'node:module';
import { resolve } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { report } from './report.js';

const { checkout, commitMs, off, largeReplay, lateness, ...options } = JSON.parse(process.argv[2]);
const root = checkout ? pathToFileURL(`${resolve(checkout)}/`) : new URL('../../', import.meta.url);
const load = (path) => import(new URL(`dist/server/${path}`, root));
const totals = { written: 0 };

/** No database, nothing recorded, and no writes for real-time play. */
async function withoutStorage() {
  const [{ Persister }, { ReplayRecorder }] = [await load('rooms/persister.js'), await load('replays/recorder.js')];
  Object.defineProperty(Persister.prototype, 'isDirty', { value: false });
  ReplayRecorder.prototype.add = () => {};
  const store = { add: async () => true, save: async (writes) => writes.map(() => true), remove: async () => {} };
  return {
    opened: { store, leases: { adopt: async () => [] }, archive: { prune: async () => {} }, close: async () => {} },
  };
}

/** Messages go through `ws.send`, and not as ready-made frames. */
async function withoutFraming() {
  const { SocketWriter } = await load('net/socket/socket-writer.js');
  SocketWriter.prototype.send = function (frame) {
    const binary = this.socket.protocol !== '';
    const payload = binary ? frame.binary : frame.json;
    this.socket.send(payload, { binary });
    return payload.length;
  };
}

function replaceModule(path, source) {
  const hook = `export const load = (url, context, next) =>
    url.endsWith('${path}') ? { format: 'module', source: ${JSON.stringify(source)}, shortCircuit: true } : next(url, context);`;
  register(`data:text/javascript,${encodeURIComponent(hook)}`);
}

/** A match is copied with `...`, and not field by field. */
function withoutCopying() {
  replaceModule(
    '/matches/state/match.js',
    `export const DROP_MS = 5000;
    export const advanced = (match, state, next, bots, now, tick) => ({ ...match, state, next, bots, now, tick });`,
  );
}

function withoutDescriptor() {
  replaceModule('/socket/direct-write.js', 'export const writeDirectly = (tcp, bytes) => tcp.write(bytes);');
}

/** The load sends JSON to a server that refuses packed inputs. */
function withoutPacking() {
  replaceModule('/shared/packed-input.js', 'export const readPackedFrame = () => undefined;');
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
  return { opened: { ...database, store: { add, save: slowSave, remove } } };
}

async function storeLargeReplay() {
  const { store, close } = await (await load('store/database.js')).openDatabase({ folder: options.data });
  const lease = { code: 'BCDF', fence: 0 };
  await store.add({ ...lease, listing: null, documents: [] });
  const changes = JSON.stringify([0, ['#'.repeat(17_000)]]);
  const summary = { game: 'lemmings', gameFormat: 1, endedAt: Date.now(), length: 0, standings: [], cut: true };
  const parts = Array.from({ length: 1000 }, (_, part) => ({ match: 'large', part, changes, bytes: 17e6 }));
  const last = { ...parts.pop(), ending: { summary, scores: [] } };
  for (const chunks of [parts, [last]]) await store.save([{ ...lease, documents: [], chunks }]);
  await store.remove(lease);
  await close();
}

if (lateness) {
  const { prototype } = (await load('metrics/metrics.js')).Metrics;
  const { woke } = prototype;
  totals.lateness = [];
  prototype.woke = function (lateMs, tookMs) {
    totals.lateness.push(lateMs);
    woke.call(this, lateMs, tookMs);
  };
}
if (largeReplay) await storeLargeReplay();
const SWITCHES = {
  storage: withoutStorage,
  framing: withoutFraming,
  descriptor: withoutDescriptor,
  packing: withoutPacking,
  copying: withoutCopying,
};
const replaced = await (commitMs === undefined ? SWITCHES[off]?.() : slowDatabase());
// An older checkout has no such file.
if (off !== 'collector' && existsSync(new URL('dist/server/cli/tune-collector.js', root)))
  (await load('cli/tune-collector.js')).tuneCollector();
const { startServer } = await load('server.js');
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  maxPerAddress: 10_000,
  maxLoad: 100,
  ...replaced,
  ...options,
});
report(server.port, server.close, totals);
