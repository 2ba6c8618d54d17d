// Clients that misbehave and rooms that are costly, driven from a process of their own. The arguments are the server and which of them to be.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { requestRoom } from '../../dist/client/request-room.js';
import { guest, hostMatch } from './guest.js';
import { report } from './report.js';

const [base, kind] = process.argv.slice(2);

/** Sends as fast as its socket takes it, and comes back whenever it is thrown out. */
async function flooding() {
  const { code } = await hostMatch(base, 'pacman', { ghosts: 0, maxTurns: 1_000_000 });
  const frames = [
    { type: 'chat', text: 'again' },
    { type: 'chat', text: 'x'.repeat(200_000) },
  ].map(JSON.stringify);
  for (let round = 0; ; round++) {
    const { socket } = await guest(base, code, { role: 'display' });
    const closed = once(socket, 'close').catch(() => {});
    while (socket.readyState === socket.OPEN) {
      for (let burst = 0; burst < 1000 && socket.bufferedAmount < 1e6; burst++) socket.send(frames[round % 2]);
      await sleep(1);
    }
    await closed;
  }
}

/** Asks for the whole of the largest maze fifty times a second, and reads none of it. */
async function stalled() {
  const maze = [`P${'o'.repeat(127)}`, ...Array(127).fill('o'.repeat(128))].join('\n');
  const { code } = await hostMatch(base, 'pacman', { maze, ghosts: 0, pace: 20, maxTurns: 1_000_000 });
  for (;;) {
    const { socket } = await guest(base, code, { role: 'display', patches: false });
    socket.pause();
    await sleep(10_000);
  }
}

/** Watches a match, and starts another when it ends. */
async function keepPlaying(game, options, hello, orders) {
  const host = await hostMatch(base, game, options, hello, orders);
  host.socket.on('message', (frame) => frame.includes('"phase":"over"') && host.send({ type: 'start' }));
  return host;
}

/** The strongest bots in every seat. */
async function bots() {
  const ghosts = [1, 2, 3, 4].map((ghost) => ({ type: 'bot', seat: `ghost${ghost}`, bot: 'pack' }));
  for (let room = 0; room < 40; room++) await keepPlaying('pacman', {}, { role: 'spectator' }, ghosts);
}

/** Twelve bots in the deepest cave, with hints on. */
async function cave() {
  const hunters = Array.from({ length: 12 }, (_, place) => ({
    type: 'bot',
    seat: `player${place + 1}`,
    bot: 'tracker',
  }));
  await keepPlaying('wumpus', { rooms: 60, hints: true }, { role: 'spectator' }, hunters);
}

/** The largest map, with 200 lemmings walking on it. */
async function lemmings() {
  const floor = `#${'.'.repeat(254)}#`;
  const rows = [`#.${'#'.repeat(254)}`, floor, floor, ...Array(124).fill('#'.repeat(256)), `O${'#'.repeat(255)}`];
  const map = ['lemmings: 200', 'goal: 1', 'interval: 1', 'time: 30:00', '', ...rows].join('\n');
  const host = await keepPlaying('lemmings', { rules: 'rescue', map });
  host.socket.on('message', (frame) => frame.includes('"type":"error"') && console.error(String(frame)));
  host.send({ type: 'input', seat: 'player1', input: { type: 'fast', on: true } });
}

/** Two thousand rooms that nobody is in. */
async function idle() {
  for (let room = 0; room < 2000; room++) await requestRoom(new URL(base));
}

const nuisance = { flooding, stalled, bots, cave, lemmings, idle }[kind]();
// The first two never end.
if (kind !== 'flooding' && kind !== 'stalled') await nuisance;
report(0);
