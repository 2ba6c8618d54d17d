// What one part of the server costs or gains: the same load with it and without it, in alternate runs.
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { median, number, spread } from './support/figures.js';
import { machine } from './support/machine.js';
import { startLantern, startProcess, watch } from './support/servers.js';

/** support/lantern-server.js turns each part off. Ordering matters only beside slow rooms. */
const PARTS = {
  storage: { rooms: 200 },
  framing: { rooms: 200 },
  copying: { rooms: 200 },
  ordering: { rooms: 50, neighbour: 'bots' },
};

const { values, positionals } = parseArgs({ options: { seconds: number(8), runs: number(3) }, allowPositionals: true });
const parts = positionals.length > 0 ? positionals : Object.keys(PARTS);
if (parts.some((part) => !PARTS[part])) throw new Error(`The parts are: ${Object.keys(PARTS).join(', ')}.`);

async function measure({ rooms, neighbour }, off) {
  const server = await startLantern({ off });
  await server.generator.growTo(rooms);
  const nuisance = neighbour && (await startProcess('./nuisances.js', server.base.href, neighbour));
  await sleep(8000);
  const figures = await watch(server.generator, [server], Number(values.seconds));
  await nuisance?.stop();
  await server.generator.close();
  await server.stop();
  return figures;
}

console.log(machine);
for (const part of parts) {
  const [on, off] = [[], []];
  for (let run = 0; run < Number(values.runs); run++) {
    on.push(await measure(PARTS[part]));
    off.push(await measure(PARTS[part], part));
  }
  const row = (runs) => ({ 'CPU µs': spread(runs, 'cpuMicros'), 'late, 99% ms': spread(runs, 'late99') });
  const ratio = median(on.map(({ cpuMicros }, run) => cpuMicros / off[run].cpuMicros));
  console.log(
    `\n${part}, with ${PARTS[part].rooms} rooms of 5. CPU is for a client and tick, and on ÷ off is ${ratio.toFixed(2)}.`,
  );
  console.table({ on: row(on), off: row(off) });
}
