// Whether rooms leave anything behind: an hour of them on a fake clock, over real sockets and SQLite.
// Run it with --expose-gc.
import { once } from 'node:events';
import { setImmediate } from 'node:timers/promises';
import { startServer } from '../dist/server/server.js';
import { guest, hostMatch } from './support/guest.js';

const MINUTE = 60_000;
const bot = (seat, name) => ({ type: 'bot', seat, bot: name });
const MATCHES = [
  ['pacman', { ghosts: 2, maxTurns: 100 }],
  ['wumpus', { deadline: 10 }, {}, [bot('player2', 'tracker')]],
  ['lemmings', { rules: 'rescue' }],
  ['hangman', { rounds: 1, seconds: 1 }, {}, [bot('player2', 'easy')]],
];

let now = Date.now();
const tasks = new Set();
const clock = {
  now: () => now,
  at(time, task) {
    const entry = { time, task };
    tasks.add(entry);
    return () => tasks.delete(entry);
  },
};

async function pass(ms) {
  for (const end = now + ms; now < end; now += 125) {
    for (const entry of [...tasks]) if (entry.time <= now && tasks.delete(entry)) entry.task();
    await setImmediate();
  }
}

const server = await startServer({ port: 0, host: '127.0.0.1', clock, maxPerAddress: 1000, maxLoad: 100 });
const base = server.localLink;

/** A room every ten seconds, whose three people stay for half a minute. Then all are left to expire. */
async function churn(minutes) {
  const rooms = [];
  for (let count = 0; count < minutes * 6 + 3; count++) {
    if (count < minutes * 6) {
      const host = await hostMatch(base, ...MATCHES[count % MATCHES.length]);
      rooms.push([host, await guest(base, host.code), await guest(base, host.code, { role: 'display' })]);
    }
    await pass(10_000);
    if (count < 3) continue;
    const [host, ...others] = rooms.shift();
    if (count % 2 === 0) host.send({ type: 'leave' });
    await Promise.all([host, ...others].map(({ socket }) => socket.terminate() ?? once(socket, 'close')));
  }
  await pass(32 * MINUTE);
  const [, open] = /^lantern_rooms (\d+)/m.exec(await (await fetch(`${base}metrics`)).text());
  globalThis.gc();
  return {
    'rooms that came and went': minutes * 6,
    'rooms open': Number(open),
    timers: tasks.size,
    'heap KB': Math.round(process.memoryUsage().heapUsed / 1024),
  };
}

// The first hour is for the compiler, whose code is on the heap too.
console.table({ 'first hour': await churn(60), 'second hour': await churn(60), 'third hour': await churn(60) });
await server.close();
