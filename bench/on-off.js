// What one part of the server costs or gains: the same load on two servers, with it and without it.
import { parseArgs } from 'node:util';
import { number, spread } from './support/figures.js';
import { machine } from './support/machine.js';
import { measure, startLantern } from './support/servers.js';

/** support/lantern-server.js turns each part off. */
const PARTS = ['storage', 'framing', 'descriptor', 'packing', 'collector', 'copying'];
const ROOMS = 190;

const { values, positionals } = parseArgs({ options: { seconds: number(7), runs: number(4) }, allowPositionals: true });
const parts = positionals.length > 0 ? positionals : PARTS;
if (parts.some((part) => !PARTS.includes(part))) throw new Error(`The parts are: ${PARTS.join(', ')}.`);

const work = { rooms: ROOMS, seconds: Number(values.seconds), warmUp: 8 };

/** Both run at once, because the machine's speed drifts by more from one run to the next than most parts gain. */
async function compare(part, isOnFirst) {
  const order = isOnFirst ? [undefined, part] : [part, undefined];
  const both = await Promise.all(order.map((off) => measure(() => startLantern({ off }), work)));
  const [on, off] = (isOnFirst ? both : both.toReversed()).map(({ cpuMicros }) => cpuMicros);
  return { on, off, ratio: on / off };
}

console.log(`${machine}. ${ROOMS} rooms of 5 on each server. CPU is for a client and tick.`);
const rows = {};
for (const part of parts) {
  const runs = [];
  for (let run = 0; run < Number(values.runs); run++) runs.push(await compare(part, run % 2 === 0));
  rows[part] = { 'on, µs': spread(runs, 'on'), 'off, µs': spread(runs, 'off'), 'on ÷ off': spread(runs, 'ratio', 2) };
}
console.table(rows);
