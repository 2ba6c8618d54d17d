// What one part of the server costs or gains: the same load with it and without it, in alternate runs.
import { parseArgs } from 'node:util';
import { median, number, spread } from './support/figures.js';
import { machine } from './support/machine.js';
import { measure, startLantern } from './support/servers.js';

/** support/lantern-server.js turns each part off. */
const PARTS = ['storage', 'framing', 'copying'];
const ROOMS = 200;

const { values, positionals } = parseArgs({ options: { seconds: number(7), runs: number(3) }, allowPositionals: true });
const parts = positionals.length > 0 ? positionals : PARTS;
if (parts.some((part) => !PARTS.includes(part))) throw new Error(`The parts are: ${PARTS.join(', ')}.`);

const work = { rooms: ROOMS, seconds: Number(values.seconds), warmUp: 8 };

console.log(machine);
for (const part of parts) {
  const [on, off] = [[], []];
  for (let run = 0; run < Number(values.runs); run++) {
    on.push(await measure(startLantern, work));
    off.push(await measure(() => startLantern({ off: part }), work));
  }
  const row = (runs) => ({ 'CPU µs': spread(runs, 'cpuMicros'), 'late, 99% ms': spread(runs, 'late99') });
  const ratio = median(on.map(({ cpuMicros }, run) => cpuMicros / off[run].cpuMicros));
  console.log(
    `\n${part}, with ${ROOMS} rooms of 5. CPU is for a client and tick, and on ÷ off is ${ratio.toFixed(2)}.`,
  );
  console.table({ on: row(on), off: row(off) });
}
