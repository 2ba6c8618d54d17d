import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../server/matches/state/match.ts';
import { CARD_MS } from '../../../server/rooms/party/card.ts';
import { earningsOf } from '../../../server/rooms/party/points.ts';
import { POLL_MS } from '../../../server/rooms/party/poll.ts';
import { placesOf } from '../../../server/rooms/tables/places.ts';
import { CLOSE } from '../../../shared/protocol.ts';
import { Party } from '../../support/party.ts';

async function gather(count: number) {
  const party = await Party.open({ festive: true });
  const tv = await party.join('TV', { role: 'display' });
  const people = [];
  while (people.length < count) people.push(await party.join(`Guest ${people.length + 1}`));
  return { party, tv, people, host: people[0] };
}

const points = ({ room }) =>
  room.night.scores.map(({ member, points }) => [room.members.find(({ id }) => id === member).name, points]);

test('the first person to come to a party is its host, and an empty party waits for them', async () => {
  const party = await Party.open({ festive: true });
  await party.pass(3_600_000);
  await party.join('TV', { role: 'display' });
  const first = await party.join('Ann');
  expect(first.room.host).toBe(first.id);
});

test.each([
  ['wumpus', 2, { variant: 'descent', deadline: 15, rooms: 20 }],
  ['wumpus', 12, { rooms: 20 }],
  ['pacman', 6, { rules: 'versus', maze: 'citadel' }],
  ['pacman', 8, { rules: 'versus', maze: 'classic' }],
  ['hangman', 13, { mode: 'sprint' }],
  ['hangman', 2, { mode: 'sprint' }],
  ['lemmings', 3, { rules: 'rescue', crew: true }],
])('%s for %i opens as %j', async (game, count, options) => {
  const { host } = await gather(count);
  await host.send({ type: 'choose', game });
  expect(host.room.options).toMatchObject(options);
});

test('the lobby follows the head count until the host sets an option', async () => {
  const { party, host } = await gather(2);
  expect(host.room.options.rules).toBe('lab');
  await party.join('Third');
  expect(host.room.options.rules).toBe('versus');
  await host.send({ type: 'configure', options: { rules: 'arcade' } });
  await party.join('Fourth');
  expect(host.room.options.rules).toBe('arcade');
});

test('a crew follows the head count after the host has set another option, and not after they have set it', async () => {
  const { party, host } = await gather(1);
  await host.send({ type: 'choose', game: 'lemmings' });
  for (const rules of ['battle', 'rescue']) await host.send({ type: 'configure', options: { rules } });
  await host.send({ type: 'choose', game: 'pacman' });
  await party.join('Second');
  await host.send({ type: 'choose', game: 'lemmings' });
  expect(host.room.options).toMatchObject({ rules: 'rescue', crew: true, people: 2 });
  await host.send({ type: 'configure', options: { crew: false } });
  await party.join('Third');
  expect(host.room.options).toMatchObject({ rules: 'rescue', crew: false, people: 3 });
});

describe('the card', () => {
  async function carded() {
    const all = await gather(2);
    await all.host.send({ type: 'choose', game: 'riddle' });
    await all.host.send({ type: 'start' });
    return all;
  }

  test('holds the match for ten seconds', async () => {
    const { party, host } = await carded();
    await host.send({ type: 'ready' });
    expect(await host.play({ say: 1 })).toBe('paused');
    await party.pass(CARD_MS - 1);
    expect(host.room).toMatchObject({ phase: 'paused', card: { ready: [host.id] } });
    await party.pass(1);
    expect([host.room.phase, host.room.card, host.room.match.now]).toEqual(['playing', undefined, 0]);
  });

  test.each(['is ready', 'is absent'])('ends as soon as the last player %s', async (how) => {
    const { party, host, people } = await carded();
    await host.send({ type: 'ready' });
    if (how === 'is absent') await people[1].drop();
    await party.pass(DROP_MS - 1);
    expect(host.room.phase).toBe('paused');
    await (how === 'is ready' ? people[1].send({ type: 'ready' }) : party.pass(1));
    expect(host.room.phase).toBe('playing');
  });
});

describe('the vote', () => {
  test('chooses the game with most votes, as soon as all have voted', async () => {
    const { tv, host, people } = await gather(3);
    expect(await host.send({ type: 'vote', game: 'wumpus' })).toBe('no-poll');
    await host.send({ type: 'poll' });
    expect(await host.send({ type: 'vote', game: 'chess' })).toBe('no-such-game');
    await host.send({ type: 'vote', game: 'wumpus' });
    await people[1].send({ type: 'vote', game: 'hangman' });
    expect(Object.values(tv.room.poll.votes)).toEqual(['wumpus', 'hangman']);
    await people[2].send({ type: 'vote', game: 'hangman' });
    expect([tv.room.game, tv.room.poll, people[2].seats]).toEqual(['hangman', undefined, ['player3']]);
  });

  test('has a deadline', async () => {
    const { party, host } = await gather(3);
    await host.send({ type: 'poll' });
    await host.send({ type: 'vote', game: 'lemmings' });
    await party.pass(POLL_MS);
    expect(host.room.game).toBe('lemmings');
  });
});

describe('the scoreboard', () => {
  test.each([
    ['a race', [1, 2, 3, 4, 5], [10, 8, 6, 4, 2]],
    ['one against four, who wins', [1, 2, 2, 2, 2], [10, 5, 5, 5, 5]],
    ['one against four, who loses', [2, 1, 1, 1, 1], [2, 7, 7, 7, 7]],
    ['a team’s win', [1, 1, 1, 1, 1], [8, 8, 8, 8, 8]],
    ['a team’s loss', [2, 2, 2, 2, 2], [4, 4, 4, 4, 4]],
  ])('for %s gives points by place, whatever the game’s scores', (_kind, ranks, expected) => {
    const standings = ranks.map((rank, index) => ({ rank, score: 9999 * index, member: `m${index}` }));
    expect([...earningsOf(placesOf([{ table: 1, standings }])).values()].map(({ points }) => points)).toEqual(expected);
  });

  test('adds up across games, and ends at a podium with awards', async () => {
    const { party, tv, host, people } = await gather(2);
    await host.send({ type: 'settings', settings: { cards: false } });
    await host.send({ type: 'choose', game: 'hangman', options: { mode: 'race', rounds: 1, words: ['cat'] } });
    await party.start(host);
    for (const person of people.toReversed()) await person.play({ type: 'guess', word: 'cat' });
    await host.send({ type: 'choose', game: 'riddle', options: { rounds: 1 } });
    await party.start(host);
    for (const person of people) await person.play({ say: 1 });
    await host.send({ type: 'choose', game: 'lemmings', options: { rules: 'editor' } });
    await party.start(host);
    await host.play({ type: 'done' });
    expect(points(tv)).toEqual([
      ['Guest 2', 18],
      ['Guest 1', 10],
    ]);

    await host.send({ type: 'podium' });
    const members = [people[1].id];
    expect(tv.room.night.awards).toEqual([
      { kind: 'best-at', game: 'hangman', members },
      { kind: 'most-wins', members },
    ]);
    await host.send({ type: 'stop' });
    expect(tv.room.night.awards).toBeUndefined();
  });
});

test('with tables off, people without a seat rotate in, so that nobody sits out twice running', async () => {
  const { party, host, people } = await gather(5);
  await host.send({ type: 'settings', settings: { cards: false, tables: false } });
  await host.send({ type: 'choose', game: 'riddle', options: { rounds: 1 } });
  for (let match = 0; match < 5; match++) {
    await party.start(host);
    for (const person of people.filter(({ seats }) => seats.length > 0)) await person.play({ say: 1 });
  }
  expect(points(host).map(([, total]) => total)).toEqual([24, 24, 24, 24, 24]);
});

describe('the host', () => {
  test('shuffles people among the seats, and leaves a program in its own', async () => {
    const { party, host, guests } = await Party.of('pacman', {}, 'Bo');
    const program = await party.join('Code', { role: 'program' });
    await program.send({ type: 'sit', seat: 'ghost4' });
    const seen = new Set();
    for (let time = 0; time < 60; time++) {
      await host.send({ type: 'shuffle' });
      expect([host.seats.length, guests[0].seats.length, program.seats]).toEqual([1, 1, ['ghost4']]);
      seen.add(host.seats[0]);
    }
    expect(seen.size).toBe(4);
  });

  test('hands over', async () => {
    const { tv, host, people } = await gather(2);
    expect(await host.send({ type: 'hand-over', member: tv.id })).toBe('display-only');
    await host.send({ type: 'hand-over', member: people[1].id });
    expect([host.room.host, await host.send({ type: 'start' })]).toEqual([people[1].id, 'host-only']);
  });

  test('mutes chat, names and reactions, and lets them back', async () => {
    const { party, tv, host, people } = await gather(2);
    const loud = people[1];
    const react = () => party.live.clients.signal(loud.connection, { type: 'react', reaction: 'laugh' });
    await host.send({ type: 'mute', member: loud.id });
    react();
    expect([await loud.send({ type: 'chat', text: 'boo' }), await loud.send({ type: 'rename', name: 'Boo' })]).toEqual([
      'muted',
      'muted',
    ]);
    await host.send({ type: 'mute', member: loud.id, muted: false });
    react();
    expect(tv.all('reaction')).toEqual([{ type: 'reaction', member: loud.id, reaction: 'laugh' }]);
  });

  test('removes someone and locks the room, so that they stay out while the others can still reconnect', async () => {
    const { party, host, people } = await gather(3);
    const [, pest, friend] = people;
    await host.send({ type: 'remove', member: pest.id });
    await host.send({ type: 'settings', settings: { locked: true } });
    expect([pest.last('error').code, pest.closeCode, host.member(pest.id)]).toEqual([
      'removed',
      CLOSE.refused,
      undefined,
    ]);
    expect((await party.join('Again', { token: pest.token })).last('error').code).toBe('removed');
    expect((await party.join('Again')).last('error').code).toBe('room-locked');
    expect((await party.join('', { token: friend.token })).id).toBe(friend.id);
    expect(await host.send({ type: 'remove', member: pest.id })).toBe('no-such-member');
  });

  test.each(['shuffle', 'poll', 'podium', 'settings', 'hand-over', 'mute', 'remove'])('alone may %s', async (type) => {
    const { host, people } = await gather(2);
    expect(await people[1].send({ type, member: host.id, settings: {} })).toBe('host-only');
  });
});
