// What storage and replays add to the server's CPU: the same load with them and without, in alternate runs.
import { parseArgs } from 'node:util';
import { median, number, spread } from './support/figures.js';
import { machine } from './support/machine.js';
import { measure, startLantern } from './support/servers.js';

const { values } = parseArgs({ options: { rooms: number(200), seconds: number(12), runs: number(3) } });
const work = { rooms: Number(values.rooms), seconds: Number(values.seconds), warmUp: 8 };

const [stored, forgetful] = [[], []];
for (let run = 0; run < Number(values.runs); run++) {
  stored.push(await measure(startLantern, work));
  forgetful.push(await measure(() => startLantern({ forgetful: true }), work));
}

const row = (runs) => ({ 'CPU µs': spread(runs, 'cpuMicros'), 'late, 99% ms': spread(runs, 'late99') });
const added = median(stored.map(({ cpuMicros }, run) => cpuMicros / forgetful[run].cpuMicros - 1));
console.log(`${work.rooms} rooms of 5 on ${machine}. For each client and tick:`);
console.table({ 'with storage and replays': row(stored), without: row(forgetful) });
console.log(`Storage adds ${(100 * added).toFixed(1)}%.`);
