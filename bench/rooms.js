// Lantern, Colyseus and the floor, in turn, on the same work. docs/performance.md has the method.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chart } from './support/chart.js';
import { median, medianOf, spread } from './support/figures.js';
import { startFloor } from './support/floor.js';
import { machine } from './support/machine.js';
import { loadColyseus } from './support/peers.js';
import { measure, startLantern } from './support/servers.js';

const FULL = { rooms: '20,200,400', runs: '3', seconds: '10', 'warm-up': '9' };
const QUICK = { rooms: '100', runs: '1', seconds: '4', 'warm-up': '7' };

const flag = { type: 'boolean' };
const text = { type: 'string' };
const { values } = parseArgs({
  options: {
    quick: flag,
    json: flag,
    chart: text,
    before: text,
    rooms: text,
    runs: text,
    seconds: text,
    'warm-up': text,
  },
});
const plan = { ...(values.quick ? QUICK : FULL), ...values };
const sizes = plan.rooms.split(',').map(Number);
const { startColyseus } = await loadColyseus();

/** The three take turns, so that whatever else the machine is doing falls on all alike. */
async function compare(rooms) {
  const work = { rooms, seconds: Number(plan.seconds), warmUp: Number(plan['warm-up']) };
  const runs = { lantern: [], ...(plan.before && { before: [] }), colyseus: [], floor: [] };
  for (let run = 0; run < Number(plan.runs); run++) {
    console.error(`${rooms} rooms, run ${run + 1} of ${plan.runs}`);
    runs.lantern.push(await measure(startLantern, work));
    runs.before?.push(await measure(() => startLantern({ checkout: plan.before }), work));
    runs.colyseus.push(await measure(startColyseus, work));
    // It has no countdown to wait for.
    runs.floor.push(await measure(() => startFloor(runs.lantern[run].bytes), { ...work, warmUp: work.warmUp - 3 }));
  }
  return runs;
}

function show(rooms, runs) {
  const row = (own) => ({
    'CPU µs': spread(own, 'cpuMicros'),
    bytes: spread(own, 'bytes'),
    'KB a room': spread(own, 'roomKB', 0),
    'RSS KB a room': spread(own, 'roomRssKB', 0),
    'late, median': spread(own, 'late50'),
    'late, 99%': spread(own, 'late99'),
    ...(own !== runs.floor && { 'input, median': spread(own, 'delay50', 0), 'input, 99%': spread(own, 'delay99', 0) }),
  });
  const ratio = (peer, own = runs.lantern) =>
    median(own.map(({ cpuMicros }, run) => cpuMicros / peer[run].cpuMicros)).toFixed(2);
  console.log(`\n${rooms} rooms of 5. CPU and bytes are for a client and tick, and times are in ms.`);
  console.table(mapValues(runs, row));
  console.log(`Lantern's CPU is ${ratio(runs.colyseus)} of Colyseus's, and ${ratio(runs.floor)} of the floor's.`);
  if (runs.before) console.log(`That of ${plan.before} is ${ratio(runs.colyseus, runs.before)} of Colyseus's.`);
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

console.log(machine);
const results = [];
for (const rooms of sizes) {
  const runs = await compare(rooms);
  show(rooms, runs);
  results.push({ rooms, ...mapValues(runs, (own) => mapValues(own[0], (_, figure) => medianOf(own, figure))) });
}
if (plan.chart) writeFileSync(plan.chart, chart(results));
// The figures at the top are those of the middle size.
if (plan.json) console.log(JSON.stringify({ ...results[Math.floor(results.length / 2)], sizes: results }));
