// Makes a data folder for test/stored: `node scripts/stored-sample.js FOLDER`, after a build. Run it once for each new format.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { requestRoom } from '../dist/client/request-room.js';
import { startServer } from '../dist/server/server.js';

const [data] = process.argv.slice(2);
const server = await startServer({ port: 0, host: '127.0.0.1', data });
const base = new URL(server.localLink);

const start = (game, options) => [{ type: 'choose', game, options }, { type: 'start' }];
const input = (seat, ...inputs) => inputs.map((one) => ({ type: 'input', seat, input: one }));
const steer = (seat) => [...input(seat, { type: 'steer', direction: 'left' }), 4500];
const finishedColony = [
  ...start('lemmings', { map: '#.###\n#...O\n#####', goal: 1 }),
  ...input('player1', { type: 'add' }, ...Array(6).fill({ type: 'step' })),
];

/** Messages, and pauses in ms. */
const ROOMS = {
  lab: [...finishedColony, ...start('pacman', { ghosts: 1 }), ...steer('pacman')],
  arcade: [...start('pacman', { rules: 'arcade' }), ...steer('pacman')],
  versus: [...start('pacman', { rules: 'versus' }), ...steer('player1')],
  wumpus: [...start('wumpus', { rooms: 40 }), ...input('player1', { type: 'mark', room: 7, mark: 'pit' })],
  colony: [...start('lemmings', {}), ...input('player1', { type: 'add' }, { type: 'step' })],
  rescue: [...start('lemmings', { rules: 'rescue' }), 4500],
  editor: start('lemmings', { rules: 'editor' }),
  hangman: [
    ...start('hangman', { language: 'ru', words: ['ёжик', 'фонарь'] }),
    ...input('player1', { type: 'guess', letter: 'о' }),
  ],
};

async function play(name, script) {
  const { code, token } = await requestRoom(base);
  const socket = new WebSocket(new URL(`ws/${code}`, base));
  const told = { name, code, token };
  socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    if (message.type === 'room') Object.assign(told, { game: message.game, replay: message.replay ?? told.replay });
    if (message.type === 'view') told.view = message.view;
  });
  await once(socket, 'open');
  const hello = { type: 'hello', protocol: 1, name: 'Zoë', token, patches: false };
  for (const step of [hello, { type: 'chat', text: 'see you later' }, ...script, 500]) {
    await (typeof step === 'number' ? sleep(step) : socket.send(JSON.stringify(step)));
  }
  return told;
}

const rooms = await Promise.all(Object.entries(ROOMS).map(([name, script]) => play(name, script)));
await server.close();
writeFileSync(join(data, 'told.json'), `${JSON.stringify(rooms)}\n`);
