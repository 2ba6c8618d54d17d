// Whether one client or room can make the ticks of others late. The same rooms are watched alone, and beside each.
// Name some nuisances to run only those.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { number } from './support/figures.js';
import { machine } from './support/machine.js';
import { startLantern, startProcess, watch } from './support/servers.js';

const { values, positionals } = parseArgs({
  options: { rooms: number(50), seconds: number(15) },
  allowPositionals: true,
});
const KINDS = [
  ...['nobody', 'flooding', 'stalled', 'bots', 'cave', 'lemmings', 'idle', 'chat', 'replays-64', 'replays-200'],
  ...['strokes', 'renames', 'renames-patched', 'renames-by-all', 'screens', 'words'],
];
const kinds = positionals.length > 0 ? positionals : KINDS;
if (!kinds.every((kind) => KINDS.includes(kind))) throw new Error(`The nuisances are: ${KINDS.join(', ')}.`);

async function sentBytes({ base }) {
  return Number(/^lantern_sent_bytes_total (\S+)/m.exec(await (await fetch(new URL('metrics', base))).text())[1]);
}

async function beside(kind) {
  const server = await startLantern({ largeReplay: kind.startsWith('replays'), trustProxy: ['127.0.0.1'] }, [
    '--max-old-space-size=512',
  ]);
  await server.generator.growTo(Number(values.rooms));
  const neighbour = kind === 'nobody' ? undefined : await startProcess('./nuisances.js', server.base.href, kind);
  await sleep(8000);
  const before = await server.ask('memory');
  // Collecting the garbage stalls the server, and the ticks that it delayed must be out of the way.
  await sleep(250);
  const sentBefore = await sentBytes(server);
  const { late50, late99, cpuMicros, ticks } = await watch(server.generator, [server], Number(values.seconds));
  const sent = (await sentBytes(server)) - sentBefore;
  const after = await server.ask('memory');
  await neighbour?.stop();
  await server.generator.close();
  await server.stop();
  return {
    'late, median ms': Number(late50.toFixed(1)),
    'late, 99% ms': Number(late99.toFixed(1)),
    'server CPU %': Math.round((cpuMicros * ticks) / values.seconds / 10_000),
    'sent, MB/s': Number((sent / values.seconds / 2 ** 20).toFixed(1)),
    'peak RSS, MB': Math.round(after.peakRss / 2 ** 20),
    'live memory, MB': `${(before.live / 2 ** 20).toFixed(1)} to ${(after.live / 2 ** 20).toFixed(1)}`,
  };
}

const rows = {};
for (const kind of kinds) rows[kind] = await beside(kind);
console.log(`${values.rooms} rooms of 5 for ${values.seconds} s on ${machine}, beside:`);
console.table(rows);
