import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { z } from 'zod';
import { GAMES } from '../../server/games/built-in.ts';
import { packageFile } from '../../server/package-files.ts';
import { createRoom, serve } from '../support/site.ts';
import { SocketClient } from '../support/socket-client.ts';

const shipped = (name) => JSON.parse(readFileSync(packageFile('dist', 'schemas', `${name}.json`), 'utf8'));
const misfits = (name, values) => {
  const schema = z.fromJSONSchema(shipped(name));
  return values.filter((value) => !schema.safeParse(value).success);
};

test('each game has a schema of its options and of its input', () => {
  const names = GAMES.flatMap(({ id }) => [`${id}-options.json`, `${id}-input.json`]);
  expect(readdirSync(packageFile('dist', 'schemas'))).toEqual(expect.arrayContaining(names));
});

test('the traffic of a match, with every type that the server sends, fits the shipped schemas', async () => {
  const server = await serve();
  const { code, token } = await createRoom(server);
  const [host, guest] = [
    await SocketClient.join(server, code, { token, roomPatches: true, ranking: true }),
    await SocketClient.join(server, code, { pings: true }),
  ];
  const sent = [];
  const say = (client, message) => {
    sent.push(message);
    client.send(message);
  };
  const tv = await SocketClient.join(server, code, { role: 'display' });
  say(guest, { type: 'walk', x: 1, y: -0.5 });
  await tv.until(() => tv.last('walk'));
  say(host, { type: 'choose', game: 'lemmings' });
  say(host, { type: 'start' });
  await guest.until(() => guest.view);
  say(guest, { type: 'signal', signal: { type: 'ping', x: 1, y: 1 } });
  say(guest, { type: 'chat', text: 'Hello' });
  // A reaction is dropped if it would wait behind another message.
  await host.until(() => host.last('chat'));
  say(guest, { type: 'react', reaction: 'cheer' });
  await host.until(() => host.last('reaction'));
  say(host, { type: 'stop' });

  const options = { words: ['ox'], rounds: 1 };
  await guest.until(() => guest.last('ping'));
  say(guest, { type: 'pong' });
  say(guest, { type: 'leave' });
  await guest.until(() => guest.closeCode);
  say(host, { type: 'choose', game: 'hangman', options });
  say(host, { type: 'start' });
  say(host, { type: 'turn', seat: 'player1' });
  const inputs = [...'oox'].map((letter) => ({ type: 'guess', letter }));
  for (const input of inputs) say(host, { type: 'input', seat: 'player1', input });
  say(host, { type: 'lag' });
  say(host, { type: 'clock', sent: 1.5 });
  await host.until(() => host.room.standings && host.last('heartbeat'));

  say(host, { type: 'results' });
  say(host, { type: 'settings', settings: { tables: true } });
  for (let more = 0; more < 4; more++) await SocketClient.join(server, code);
  say(host, { type: 'choose', game: 'wumpus' });
  say(host, { type: 'start' });
  await host.until(() => host.last('results') && host.last('ranking'));

  const heard = [...host.frames, ...guest.frames, ...tv.frames].map((frame) => JSON.parse(frame));
  const types = shipped('server-message').oneOf.map(({ properties }) => properties.type.const);
  expect(new Set(heard.map(({ type }) => type))).toEqual(new Set(types));
  expect(misfits('server-message', heard)).toEqual([]);
  expect(misfits('client-message', sent)).toEqual([]);
  expect(misfits('hangman-options', [options])).toEqual([]);
  expect(misfits('hangman-input', inputs)).toEqual([]);
});

test.each([
  ['server-message', { type: 'patch', tick: 1, patch: [1, 2] }],
  ['server-message', { type: 'welcome', member: 'm1' }],
  ['client-message', { type: 'sit' }],
  ['pacman-input', { type: 'steer', direction: 'sideways' }],
])('%s refuses %j', (name, value) => {
  expect(misfits(name, [value])).toEqual([value]);
});
