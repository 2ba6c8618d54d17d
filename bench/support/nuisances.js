// Clients that misbehave, in a process of their own. The arguments are the server and which of them to be.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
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

report(0);
await { flooding, stalled }[kind]();
