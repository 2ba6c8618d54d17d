// What a second node costs, and what rooms cost PostgreSQL: `node bench/nodes.js postgres://…`, on Linux, with nginx
// installed and that database on this machine and otherwise unused.
import { readFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import pg from 'pg';
import { LoadGenerator } from '../dist/server/games/pacman/load/generator.js';
import { openLanternRoom } from '../dist/server/games/pacman/load/lantern-room.js';
import { median, number, spread } from './support/figures.js';
import { machine } from './support/machine.js';
import { startNginx } from './support/nginx.js';
import { startLantern, watch } from './support/servers.js';

const options = { rooms: number(100), seconds: number(10), runs: number(3) };
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
const [database] = positionals;
const monitor = new pg.Client(database);
await monitor.connect();

/** Linux counts a process's time in ns in the first field of this file. */
const cpuMicrosOf = (pid) => Number(readFileSync(`/proc/${pid}/schedstat`, 'utf8').split(' ')[0]) / 1000;

async function databaseWork() {
  const { rows: processes } = await monitor.query('select pid from pg_stat_activity');
  const { rows } = await monitor.query(
    `select pg_current_wal_lsn() - '0/0' as wal, pg_snapshot_xmax(pg_current_snapshot())::text as writes`,
  );
  return { cpu: new Map(processes.map(({ pid }) => [pid, cpuMicrosOf(pid)])), ...rows[0] };
}

async function measure(count, total) {
  const nodes = await Promise.all(Array.from({ length: count }, () => startLantern({ database })));
  const nginx = await startNginx(nodes.map(({ port }) => port));
  const generator = new LoadGenerator((stats, random) => openLanternRoom(nginx, stats, random));
  await generator.growTo(total);
  await sleep(9000);
  const [before, proxyBefore] = [await databaseWork(), nginx.workers().map(cpuMicrosOf)];
  const figures = await watch(generator, nodes, seconds);
  const after = await databaseWork();
  const proxy = nginx.workers().reduce((sum, pid, place) => sum + cpuMicrosOf(pid) - proxyBefore[place], 0);
  await generator.close();
  await Promise.all([nginx, ...nodes].map(({ stop }) => stop()));
  const cpu = [...after.cpu].reduce((sum, [pid, micros]) => sum + micros - (before.cpu.get(pid) ?? 0), 0);
  const each = (amount) => amount / total / seconds;
  const stored = {
    dbMicros: each(cpu),
    walBytes: each(after.wal - before.wal),
    writes: each(after.writes - before.writes),
  };
  return { ...figures, ...stored, proxyMicros: proxy / figures.ticks };
}

const [one, two, crowded] = [[], [], []];
for (let run = 0; run < Number(values.runs); run++) {
  one.push(await measure(1, rooms));
  two.push(await measure(2, 2 * rooms));
  crowded.push(await measure(1, 2 * rooms));
}
await monitor.end();

const row = (runs) => ({
  'nodes’ CPU µs': spread(runs, 'cpuMicros'),
  'nginx’s': spread(runs, 'proxyMicros'),
  'database CPU µs': spread(runs, 'dbMicros', 0),
  'WAL bytes': spread(runs, 'walBytes', 0),
  transactions: spread(runs, 'writes', 2),
});
const ratio = (peer) => median(two.map(({ cpuMicros }, run) => cpuMicros / peer[run].cpuMicros)).toFixed(2);
console.log(`${machine}. The first two are for a client and tick, and the rest for a room and second.`);
console.table({
  [`one node, ${rooms} rooms`]: row(one),
  [`two nodes, ${2 * rooms} rooms`]: row(two),
  [`one node, ${2 * rooms} rooms`]: row(crowded),
});
console.log(
  `Two nodes cost ${ratio(one)} times one with as many rooms each, and ${ratio(crowded)} times one with them all.`,
);
