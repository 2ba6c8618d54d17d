// Whether one client or room can make the ticks of others late. The same rooms are watched alone, and beside each.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { number } from './support/figures.js';
import { machine } from './support/machine.js';
import { startLantern, startProcess, watch } from './support/servers.js';

const { values, positionals } = parseArgs({
  options: { rooms: number(50), seconds: number(15) },
  allowPositionals: true,
});
const kinds = positionals.length > 0 ? positionals : ['flooding', 'stalled', 'bots', 'cave', 'lemmings', 'idle'];

async function beside(kind) {
  const server = await startLantern();
  await server.generator.growTo(Number(values.rooms));
  const neighbour = kind === 'nobody' ? undefined : await startProcess('./nuisances.js', server.base.href, kind);
  await sleep(8000);
  const before = await server.ask('memory');
  const { late50, late99, cpuMicros, ticks } = await watch(server.generator, [server], Number(values.seconds));
  const after = await server.ask('memory');
  await neighbour?.stop();
  await server.generator.close();
  await server.stop();
  return {
    'late, median ms': Number(late50.toFixed(1)),
    'late, 99% ms': Number(late99.toFixed(1)),
    'server CPU %': Math.round((cpuMicros * ticks) / values.seconds / 10_000),
    'live memory, MB': `${(before.live / 2 ** 20).toFixed(1)} to ${(after.live / 2 ** 20).toFixed(1)}`,
  };
}

const rows = {};
for (const kind of ['nobody', ...kinds]) rows[kind] = await beside(kind);
console.log(`${values.rooms} rooms of 5 for ${values.seconds} s on ${machine}, beside:`);
console.table(rows);
