// What a client costs the server for each tick of Pacman, beside the floor: bare `ws` sending as many bytes on the
// same beat. Each server runs in a process of its own, and the load in this one.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { machine } from './support/machine.js';
import { openRoom } from './support/players.js';

const { values } = parseArgs({
  options: { rooms: { type: 'string', default: '100' }, seconds: { type: 'string', default: '20' } },
});
const [rooms, seconds] = [Number(values.rooms), Number(values.seconds)];
/** The countdown, and then time for the compiler. */
const WARM_UP_MS = 8000;
/** A WebSocket frame of under 126 bytes has this much before its payload. */
const FRAME_HEADER = 2;

async function measure(role, script, ...args) {
  const server = fork(new URL(script, import.meta.url), args);
  const [port] = await once(server, 'message');
  const players = [];
  for (let room = 0; room < rooms; room++) players.push(...(await openRoom(port, room, role)));

  const reading = async () => {
    server.send('cpu');
    const [micros] = await once(server, 'message');
    const total = (count) => players.reduce((sum, player) => sum + count(player), 0);
    return { micros, ticks: total((player) => player.ticks), bytes: total((player) => player.bytes()) };
  };
  await sleep(WARM_UP_MS);
  const before = await reading();
  await sleep(seconds * 1000);
  const after = await reading();
  for (const player of players) player.leave();
  server.kill();

  const ticks = after.ticks - before.ticks;
  return { ticks, cpuMicros: (after.micros - before.micros) / ticks, bytes: (after.bytes - before.bytes) / ticks };
}

const lantern = await measure('player', './support/lantern-server.js');
const floor = await measure('player', './support/floor-server.js', String(Math.round(lantern.bytes) - FRAME_HEADER));
const bots = await measure('spectator', './support/lantern-server.js');

const row = ({ cpuMicros, bytes, ticks }) => ({
  'CPU µs': Number(cpuMicros.toFixed(1)),
  bytes: Number(bytes.toFixed(1)),
  'ticks a second': Number((ticks / rooms / 5 / seconds).toFixed(2)),
});
console.log(`${rooms} rooms of 5 clients for ${seconds} s on ${machine}. For each client and tick:`);
console.table({ 'five people play': row(lantern), floor: row(floor), 'five watch five bots': row(bots) });
console.log(
  `With five people, Lantern's CPU is ${(lantern.cpuMicros / floor.cpuMicros).toFixed(2)} times the floor's.`,
);
