// Makes a data folder for test/stored: `node scripts/stored-sample.js FOLDER`, after a build. Run it once for each new format.
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { requestRoom } from '../dist/client/request-room.js';
import { startServer } from '../dist/server/server.js';
import { exportData } from '../dist/server/store/transfer/transfer.js';

const [data] = process.argv.slice(2);
const server = await startServer({ port: 0, host: '127.0.0.1', data });
const base = new URL(server.localLink);

const start = (game, options) => [{ type: 'choose', game, options }, { type: 'start' }];
const input = (seat, ...inputs) => inputs.map((one) => ({ type: 'input', seat, input: one }));
const steer = (seat, direction = 'left') => [...input(seat, { type: 'steer', direction }), 4500];
const finishedColony = [
  ...start('lemmings', { map: '#.###\n#...O\n#####', goal: 1 }),
  ...input('player1', { type: 'add' }, ...Array(6).fill({ type: 'step' })),
];
const finishedMaze = [...start('pacman', { maze: '######\n#Pooo#\n######' }), ...steer('pacman', 'right')];
const letters = 'abcdefghijklmnopqrstuvwxyz';
const longList = [...letters].flatMap((first) => [...letters].map((second) => `moth${first}${second}`));

/** Zoë's messages, and pauses in ms. */
const ROOMS = {
  lab: [...finishedColony, ...start('pacman', { ghosts: 1 }), ...steer('pacman')],
  arcade: [...start('pacman', { rules: 'arcade' }), ...steer('pacman')],
  versus: [...start('pacman', { rules: 'versus' }), ...steer('player1')],
  wumpus: [
    ...finishedMaze,
    ...start('wumpus', { rooms: 40 }),
    ...input('player1', { type: 'mark', room: 7, mark: 'pit' }),
  ],
  colony: [...start('lemmings', {}), ...input('player1', { type: 'add' }, { type: 'step' })],
  rescue: [...start('lemmings', { rules: 'rescue' }), 4500],
  battle: [...start('lemmings', { rules: 'battle' }), 6000],
  descent: [...start('wumpus', { variant: 'descent' }), ...input('player1', { type: 'wait' })],
  sprint: [...start('hangman', { mode: 'sprint', seconds: 300 }), ...input('player1', { type: 'guess', letter: 'e' })],
  editor: start('lemmings', { rules: 'editor' }),
  clues: start('hangman', {
    words: ['heron'],
    hints: { clues: { HERON: 'It wades' }, categories: { HERON: 'birds' } },
  }),
  hangman: [
    ...start('hangman', { language: 'ru', words: ['ёжик', 'фонарь'] }),
    ...input('player1', { type: 'guess', letter: 'о' }),
  ],
  'long list': [...start('hangman', { words: longList }), ...input('player1', { type: 'guess', letter: 'm' })],
  card: [{ type: 'settings', settings: { cards: true } }, ...start('hangman', {})],
};

/** A member who keeps the latest room and view that they were told. */
async function enter(code, hello) {
  const socket = new WebSocket(new URL(`ws/${code}`, base));
  const told = { code };
  socket.on('message', (frame) => {
    const message = JSON.parse(frame);
    if (message.type === 'welcome') Object.assign(told, { token: message.token, member: message.member });
    if (message.type === 'view') told.view = message.view;
    if (message.type === 'room') {
      Object.assign(told, { game: message.game, replay: message.replay ?? told.replay, room: message });
    }
  });
  await once(socket, 'open');
  const run = async (...script) => {
    for (const step of [...script, 300]) {
      await (typeof step === 'number' ? sleep(step) : socket.send(JSON.stringify(step)));
    }
  };
  await run({ type: 'hello', protocol: 1, patches: false, ...hello });
  return { told, run };
}

const FAREWELL = { type: 'chat', text: 'see you later' };

async function play(name, script) {
  const { code, token } = await requestRoom(base);
  const zoe = await enter(code, { name: 'Zoë', token, device: ZOE_DEVICE });
  await zoe.run(FAREWELL, ...script);
  return Object.assign(zoe.told, { name });
}

const ZOE_DEVICE = 'the-secret-of-the-host';

async function askAsZoe(method, path, body) {
  return (await fetch(new URL(path, base), { method, body, headers: { 'lantern-device': ZOE_DEVICE } })).json();
}

/** Left at the result of a race that Zoë has won. Ivy scored and left before its end, and Rex was removed. */
async function party() {
  const code = await server.openParty();
  const [zoe, max] = [await enter(code, { name: 'Zoë', device: ZOE_DEVICE }), await enter(code, { name: 'Max' })];
  const ivy = await enter(code, { name: 'Ivy', device: 'the secret of Ivy’s phone' });
  await enter(code, { name: 'Rex', device: 'the secret of Rex’s phone' });
  const solve = (seat) => input(seat, { type: 'guess', word: 'moth' });
  await zoe.run({ type: 'remove', member: 'm4' }, { type: 'choose', game: 'wumpus', options: { rooms: 40 } });
  await zoe.run(FAREWELL, ...start('hangman', { mode: 'race', words: ['moth'], rounds: 1 }), { type: 'ready' });
  for (const guest of [max, ivy]) await guest.run({ type: 'ready' });
  await zoe.run(...solve('player1'));
  await ivy.run(...solve('player3'), { type: 'leave' });
  await max.run(...solve('player2'));
  while (zoe.told.room.phase !== 'over') await sleep(100);
  return Object.assign(zoe.told, { name: 'party' });
}

/** A cup of three tables and two teams. One table has finished, and at Zoë's a letter has been found. */
async function cup() {
  const { code, token } = await requestRoom(base);
  const people = [await enter(code, { name: 'Zoë', token })];
  people.push(...(await Promise.all(Array.from({ length: 25 }, () => enter(code, {})))));
  const [zoe] = people;
  const settings = { type: 'settings', settings: { tables: true, format: 'cup' } };
  await zoe.run(FAREWELL, settings, { type: 'teams', names: ['Owls', 'Foxes'] });
  await zoe.run(...start('hangman', { mode: 'race', words: ['moth'], rounds: 1 }), 500);
  const guess = ({ told: { room, member }, run }, tried) =>
    run(...input(room.seats.find((seat) => seat.member === member).id, { type: 'guess', ...tried }));
  const other = (zoe.told.room.table % 3) + 1;
  await Promise.all(people.filter(({ told }) => told.room.table === other).map((one) => guess(one, { word: 'moth' })));
  await guess(zoe, { letter: 'm' });
  return Object.assign(zoe.told, { name: 'cup' });
}

await askAsZoe('PUT', 'api/profile', JSON.stringify({ name: 'Zoë', look: '7' }));
const file = await askAsZoe('POST', 'api/profile/shelf?kind=words&name=Birds', 'heron\nёж\n');
const scored = await party();
const rooms = [
  ...(await Promise.all(Object.entries(ROOMS).map(([name, script]) => play(name, script)))),
  scored,
  await cup(),
];
const scores = await (await fetch(new URL('api/scores', base))).json();
const profile = await askAsZoe('GET', 'api/profile');
const season = await askAsZoe('GET', `api/seasons/${profile.seasons[0].id}`);
const kept = { device: ZOE_DEVICE, profile, season, files: { [file.id]: 'heron\nёж\n' } };
await server.close();
writeFileSync(join(data, 'profile.json'), `${JSON.stringify(kept)}\n`);
writeFileSync(join(data, 'told.json'), `${JSON.stringify(rooms)}\n`);
writeFileSync(join(data, 'scores.json'), `${JSON.stringify(scores)}\n`);
await exportData({ folder: data }, join(data, 'export.lantern'), {});
