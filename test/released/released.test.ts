import { readdirSync } from 'node:fs';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { packageFile } from '../../server/package-files.ts';
import { Random } from '../../shared/random.ts';
import { lantern } from '../support/cli.ts';
import { PLAYS } from '../support/playing.ts';
import { serve } from '../support/site.ts';
import { SkippingClock } from '../support/skipping-clock.ts';
import { createRoom, joinRoom } from './bab0eb2/client.js';
import serverMessage from './bab0eb2/server-message.json';
import surface from './bab0eb2/surface.json';

const releasedMessage = z.fromJSONSchema(serverMessage);

/** The test fails if this client is sent anything that the release's schema does not allow. */
async function checked(joining) {
  const client = await joining;
  const heard = [];
  client.on('message', (message) => heard.push(message));
  onTestFinished(async () => {
    await client.leave();
    expect(heard.filter((message) => !releasedMessage.safeParse(message).success)).toEqual([]);
  });
  return Object.assign(client, { heard });
}

async function twoClients(tables = false) {
  const clock = new SkippingClock();
  const server = await serve({ clock });
  const host = await checked(createRoom(server.localLink, { name: 'Ann' }));
  if (tables) host.send({ type: 'settings', settings: { tables } });
  return { clock, server, host, guest: await checked(joinRoom(host.link, { name: 'Bo' })) };
}

describe('the client library of bab0eb2', () => {
  test.each(
    Object.keys(PLAYS).flatMap((game) => [
      [game, false],
      [game, true],
    ]),
  )('plays %s, with tables %s', async (game, tables) => {
    const { clock, host, guest } = await twoClients(tables);
    host.send({ type: 'choose', game, options: PLAYS[game].options });
    host.send({ type: 'start' });
    const first = await host.until(() => host.view);
    clock.skip(host.room.match.countdown);
    const random = Random.fromSeed(1);
    await expect
      .poll(() => host.act(PLAYS[game].input(host.view, host.seats[0], random)) && host.view)
      .not.toEqual(first);
    host.send({ type: 'pause' });
    await guest.until(() => guest.room.pausedBy === 'host');
    host.send({ type: 'stop' });
    await guest.until(() => guest.room.phase === 'lobby');
    expect(guest.view).toBeNull();
  });

  test('finishes a match, and gets its standings, points and replay', async () => {
    const { server, host, guest } = await twoClients();
    host.send({ type: 'choose', game: 'hangman', options: { mode: 'race', words: ['moth'], rounds: 1 } });
    host.send({ type: 'start' });
    for (const client of [host, guest]) {
      await client.until(() => client.view);
      client.act({ type: 'guess', word: 'moth' });
      await client.until(() => !client.view.masked.includes('*'));
    }
    await guest.until(() => guest.room.phase === 'over');
    expect(guest.room.standings.map(({ member, rank }) => [member, rank])).toEqual([
      [host.me, 1],
      [guest.me, 2],
    ]);
    expect(guest.room.night.scores.map(({ points }) => points)).toEqual([10, 2]);
    expect((await fetch(`${server.localLink}api/replays/${guest.room.replay}`)).status).toBe(200);
  });

  test.each([2, 14])('plays on unchanged with tables on, among %i', async (count) => {
    const { server, host, guest } = await twoClients(true);
    const clients = [host, guest];
    while (clients.length < count) clients.push(await checked(joinRoom(host.link, { name: 'Cy' })));
    host.send({ type: 'choose', game: 'hangman', options: { mode: 'race', words: ['moth'], rounds: 1 } });
    host.send({ type: 'start' });
    for (const client of clients) {
      await client.until(() => client.view);
      client.act({ type: 'guess', word: 'moth' });
      await client.until(() => !client.view.masked.includes('*'));
    }
    for (const client of clients) {
      await client.until(() => client.room.night);
      const { phase, standings, seats, replay } = client.room;
      expect([phase, standings.length]).toEqual(['over', count === 2 ? 2 : 7]);
      expect(standings.map(({ member }) => member)).toEqual(seats.flatMap(({ member }) => member ?? []));
      expect((await fetch(`${server.localLink}api/replays/${replay}`)).status).toBe(200);
    }
    expect(host.room.night.scores).toHaveLength(count);
  });

  test('gets a whole room for each change, and answers in the order of its messages', async () => {
    const { host, guest } = await twoClients();
    guest.heard.length = 0;
    for (const name of ['Bea', 'Bel']) guest.send({ type: 'rename', name });
    guest.send({ type: 'start' });
    guest.send({ type: 'chat', text: 'hello' });
    await expect.poll(() => guest.heard.at(-1)?.type).toBe('chat');
    const told = guest.heard.filter(({ type }) => type !== 'heartbeat');
    expect(told.map(({ members, code, text }) => members?.[1].name ?? text ?? code)).toEqual([
      'Bea',
      'Bel',
      'host-only',
      'hello',
    ]);
    const again = await checked(joinRoom(host.link, { token: guest.token }));
    expect([again.me, (await guest.ended).code]).toEqual([guest.me, 'replaced']);
  });
});

describe('the names of bab0eb2', () => {
  test('every export and schema is still there', async () => {
    expect(Object.keys(await import('../../library/index.ts'))).toEqual(expect.arrayContaining(surface.exports['.']));
    expect(Object.keys(await import('../../client/index.ts'))).toEqual(
      expect.arrayContaining(surface.exports['./client']),
    );
    expect(readdirSync(packageFile('dist', 'schemas'))).toEqual(expect.arrayContaining(surface.schemas));
  });

  test('every command, flag and variable is still there', async () => {
    const { stdout } = await lantern(['--help']);
    const pages = stdout.split(/^Usage: lantern /m);
    for (const [command, flags] of Object.entries(surface.flags)) {
      const words = pages.find((page) => page.startsWith(`${command} `))?.split(/[\s,]+/);
      expect(words, command).toEqual(expect.arrayContaining(flags));
    }
    expect(stdout.match(/LANTERN_\w+/g)).toEqual(expect.arrayContaining(surface.variables));
  });
});
