// Lantern as `lantern serve` starts it. The argument is its options, as JSON.
import { startServer } from '../../dist/server/server.js';
import { report } from './report.js';

const { forgetful, ...options } = JSON.parse(process.argv[2]);

/** For the cost of storage by difference: no database, and nothing recorded or encoded for one. */
async function noDatabase() {
  const { Persister } = await import('../../dist/server/rooms/persister.js');
  Object.defineProperty(Persister.prototype, 'unsaved', { value: false });
  Persister.prototype.draft = (room, scene) => ({ room, scene });
  Persister.prototype.commit = async function (draft) {
    this.note(draft);
    return true;
  };
  const store = { add: async () => true, remove: async () => {} };
  return { store, leases: { adopt: async () => [] }, archive: { prune: async () => {} }, close: async () => {} };
}

const opened = forgetful ? await noDatabase() : undefined;
const server = await startServer({
  port: 0,
  host: '127.0.0.1',
  maxPerAddress: 10_000,
  maxLoad: 100,
  opened,
  ...options,
});
report(server.port, server.close);
