// Clients that misbehave and rooms that are costly, driven from a process of their own. The arguments are the server and which of them to be.
import { once } from 'node:events';
import { get } from 'node:http';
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

const LARGEST_MAP = [...Array(127).fill(`#${'.'.repeat(254)}#`), `O${'#'.repeat(255)}`].join('\n');

async function newLobby(hello) {
  const { code, token } = await requestRoom(new URL(base));
  return { code, host: { token, ...hello } };
}

/** Sends `messageAt(0)`, `messageAt(1)` and so on, and comes back as the same member whenever it is thrown out. */
async function keepSending(code, hello, perSecond, messageAt) {
  for (let count = 0, token = hello.token; ; await sleep(100)) {
    const { socket, send, first } = await guest(base, code, { ...hello, token });
    token = JSON.parse(first).token ?? token;
    while (socket.readyState === socket.OPEN) {
      send(messageAt(count++));
      await sleep(1000 / perSecond);
    }
  }
}

/** Lines of 8,000 characters, which are too long. */
async function chat() {
  const { code, host } = await newLobby();
  void keepSending(code, host, 50, () => ({ type: 'chat', text: 'я'.repeat(8000) }));
}

/** Keeps `count` downloads of a 17 MB replay going, each from a new address. */
function replays(count) {
  let address = 0;
  const download = async () => {
    for (; ; await sleep(1000)) {
      const headers = { 'x-forwarded-for': `2001:db8:${(++address % 0xffff).toString(16)}::1` };
      const [response] = await once(get(new URL('api/replays/large', base), { headers }), 'response');
      await once(response.resume(), 'close');
    }
  };
  for (let started = 0; started < count; started++) download().catch(({ message }) => console.error(message));
}

/** Fifty strokes a second, each of which changes every row of the largest map from end to end. */
async function strokes() {
  const { code, token, socket } = await hostMatch(base, 'lemmings', { rules: 'editor', map: LARGEST_MAP });
  while (!String(await once(socket, 'message')).includes('"type":"view"'));
  const points = [0, 127, 127, 0].map((row, corner) => ({ row, col: corner < 2 ? 2 : 253 }));
  void keepSending(code, { token }, 50, (count) => ({
    type: 'input',
    seat: 'player1',
    input: { type: 'stroke', brush: count % 2 ? 'earth' : 'steel', size: 5, points, continues: false },
  }));
}

/** In a full lobby with the largest map, `noisy` members each change their name fifty times a second. */
async function renames(noisy, hello) {
  const { code, host } = await newLobby(hello);
  (await guest(base, code, host)).send({ type: 'choose', game: 'lemmings', options: { map: LARGEST_MAP } });
  for (let member = 1 + noisy; member < 64; member++) await guest(base, code, hello);
  for (let member = 0; member < noisy; member++) {
    void keepSending(code, hello, 50, (count) => ({ type: 'rename', name: `${member} ${count}` }));
  }
}

/** Big screens that watch the largest map, each of which reconnects every second. */
async function screens() {
  const { code } = await hostMatch(base, 'lemmings', { rules: 'editor', map: LARGEST_MAP });
  const watch = async () => {
    for (;;) {
      const { socket } = await guest(base, code, { role: 'display' });
      await sleep(1000);
      socket.close();
    }
  };
  for (let screen = 0; screen < 63; screen++) void watch();
}

/** A host who has the longest word list read again fifty times a second. */
async function words() {
  const { code, host } = await newLobby();
  const wordAt = (_, index) => `${index}`.padStart(40, '0').replace(/\d/g, (digit) => 'ёйабвгдежз'[digit]);
  const options = { language: 'ru', words: Array.from({ length: 5000 }, wordAt) };
  void keepSending(code, host, 50, (count) =>
    count === 0
      ? { type: 'choose', game: 'hangman', options }
      : { type: 'configure', options: { rounds: 1 + (count % 2) } },
  );
}

const NUISANCES = {
  // These two never end.
  flooding: () => void flooding(),
  stalled: () => void stalled(),
  bots,
  cave,
  lemmings,
  idle,
  chat,
  'replays-64': () => replays(64),
  'replays-200': () => replays(200),
  strokes,
  // A client of the first release takes a whole `room` for every change.
  renames: () => renames(1, {}),
  'renames-patched': () => renames(1, { roomPatches: true }),
  'renames-by-all': () => renames(63, {}),
  screens,
  words,
};
await NUISANCES[kind]();
report(0);
