import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../server/matches/state/match.ts';
import { placingsOf } from '../../../server/matches/state/placings.ts';
import { matchFromFormat2 } from '../../../server/rooms/format-2.ts';
import { POLL_MS } from '../../../server/rooms/party/poll.ts';
import { GATHER_MS } from '../../../server/sync/broadcaster.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Party } from '../../support/party.ts';
import { recorded } from '../../support/replays.ts';

const PHONE = { device: 'the secret of a phone' };
const TV = { role: 'display' };
const guess = { type: 'guess', word: 'moth' };
const refusalOf = (guest) => guest.last('error')?.code;

/** Bo has 10 points, and Ann, the host, has 2. */
async function afterOneRace() {
  const { party, host } = await Party.of('hangman', { mode: 'race', words: ['moth'], rounds: 1 });
  const bo = await party.join('Bo', PHONE);
  await party.start(host);
  await bo.play(guess);
  await host.play(guess);
  return { party, host, bo };
}

describe('someone who leaves', () => {
  test('keeps their name in the result, and is crowned if they lead', async () => {
    const { host, bo } = await afterOneRace();
    await bo.send({ type: 'leave' });
    expect(host.room.departed).toEqual([{ id: bo.id, name: 'Bo', colour: 1, removed: false }]);
    await host.send({ type: 'podium' });
    expect(host.room.night.scores[0]).toEqual({ member: bo.id, points: 10 });
    expect(host.room.night.awards).toContainEqual({ kind: 'most-wins', members: [bo.id] });
  });

  test.each(['token', 'device'])('is found again by their %s, after a crash and in a locked room', async (by) => {
    const { party, host, bo } = await afterOneRace();
    await bo.send({ type: 'leave' });
    await host.send({ type: 'settings', settings: { locked: true } });
    await party.crash();
    const back = await party.join('', by === 'token' ? { token: bo.token } : PHONE);
    expect([back.id, back.member(bo.id).name, back.seats, back.room.departed]).toEqual([
      bo.id,
      'Bo',
      ['player2'],
      undefined,
    ]);
    expect(back.room.night.scores[0]).toEqual({ member: bo.id, points: 10 });
  });

  test('gives neither name nor points to a newcomer', async () => {
    const { party, bo } = await afterOneRace();
    await bo.send({ type: 'leave' });
    const other = await party.join('Bo', { device: 'the secret of another' });
    expect([other.member(other.id).name, other.room.night.scores.map(({ member }) => member)]).toEqual([
      'Bo 2',
      ['m2', 'm1'],
    ]);
  });

  test('before the end is placed by what they had scored, beside a newcomer in the same seat', async () => {
    const { party, host, guests } = await Party.of('hangman', { mode: 'race', words: ['moth'], rounds: 1 }, 'Bo');
    const [bo] = guests;
    await party.start(host);
    await bo.play(guess);
    await bo.send({ type: 'leave' });
    const cy = await party.join('Cy', { role: 'spectator' });
    await cy.send({ type: 'sit', seat: 'player2' });
    await host.play(guess);
    await cy.play(guess);
    const places = ({ seat, rank, left }) => [seat, rank, left];
    const expected = [
      ['player1', 2, undefined],
      ['player2', 3, undefined],
      ['player2', 1, true],
    ];
    expect(host.room.standings.map(places)).toEqual(expected);
    expect(host.room.night.scores[0]).toEqual({ member: bo.id, points: 10 });
    expect(recorded(party.store, host.room.replay).summary.standings.map(({ name }) => name)).toEqual([
      'Ann',
      'Cy',
      'Bo',
    ]);
  });

  test('before the end shares their team’s result for the time that they played', async () => {
    const { party, host, guests } = await Party.of('lemmings', { map: '####\n#EO#\n####', goal: 1 }, 'Bo');
    await party.start(host);
    await party.pass(10_000);
    await guests[0].send({ type: 'leave' });
    await party.pass(10_000);
    for (const type of ['add', 'step']) await host.play({ type });
    expect(host.room.night.scores).toEqual([
      { member: host.id, points: 8 },
      { member: guests[0].id, points: 4 },
    ]);
  });

  test('can still be removed', async () => {
    const { party, host, bo } = await afterOneRace();
    await bo.send({ type: 'leave' });
    await host.send({ type: 'remove', member: bo.id });
    expect(refusalOf(await party.join('Bo', PHONE))).toBe('removed');
  });

  test('is forgotten by a match once too many others have', async () => {
    const { party, host } = await Party.of('hangman');
    await party.start(host);
    for (let count = 0; count <= LIMITS.departed; count++) await (await party.join('Bo')).send({ type: 'leave' });
    expect(party.match.latest.participation.saved).toHaveLength(LIMITS.departed);
  });

  test('stays muted', async () => {
    const { party, host, bo } = await afterOneRace();
    await host.send({ type: 'mute', member: bo.id });
    await bo.send({ type: 'leave' });
    const back = await party.join('Rude', PHONE);
    expect([back.member(bo.id).name, await back.send({ type: 'chat', text: 'Hi' })]).toEqual(['Bo', 'muted']);
  });

  test('is remembered however many come and go without playing', async () => {
    const { party, bo } = await afterOneRace();
    await bo.send({ type: 'leave' });
    for (let count = 0; count <= LIMITS.departed; count++) {
      await (await party.join('TV', TV)).drop();
      await party.pass(100);
    }
    expect(party.live.room.departed).toHaveLength(LIMITS.departed);
    expect((await party.join('', PHONE)).id).toBe(bo.id);
  });

  test('has no vote, and neither has someone who was removed or is absent', async () => {
    const { party, host, guests } = await Party.of('pacman', {}, 'Bo', 'Cy', 'Di', 'Ed');
    await host.send({ type: 'poll' });
    for (const guest of guests.slice(0, 3)) await guest.send({ type: 'vote', game: 'wumpus' });
    await host.send({ type: 'vote', game: 'hangman' });
    await guests[0].send({ type: 'leave' });
    await host.send({ type: 'remove', member: guests[1].id });
    await guests[2].drop();
    await party.pass(DROP_MS + GATHER_MS);
    expect(host.room.poll.votes).toEqual({ [host.id]: 'hangman' });
    await party.pass(POLL_MS);
    expect(host.room.game).toBe('hangman');
  });
});

test('a vote counts although the voter has locked their phone', async () => {
  const { party, host, guests } = await Party.of('wumpus', {}, 'Bo');
  await host.send({ type: 'poll' });
  await host.send({ type: 'vote', game: 'hangman' });
  party.live.clients.setHidden(host.connection, true);
  party.live.clients.setBehind(host.connection, true);
  await party.pass(POLL_MS);
  expect(guests[0].room.game).toBe('hangman');
});

test('a match that was stored before shares were kept is credited to its players, not their stand-ins', async () => {
  const { party, host } = await Party.of('pacman');
  await party.start(host);
  await party.pass(1000);
  await host.drop();
  const { participation, extendedFor, ...stored } = party.match.latest;
  const { match } = matchFromFormat2({ match: stored });
  const standing = { seat: 'pacman', rank: 1, score: 1 };
  expect(placingsOf([standing], match, party.match.info.rules)).toEqual([{ ...standing, member: host.id, bot: null }]);
});

test('a device’s secret is stored only as a hash, and resumes its member when the token is lost', async () => {
  const { party, bo } = await afterOneRace();
  const again = await party.join('Bo', PHONE);
  expect([again.id, refusalOf(bo)]).toEqual([bo.id, 'replaced']);
  expect(JSON.stringify([party.store.transactions, again.frames])).not.toContain(PHONE.device);
  await party.crash();
  expect((await party.rejoin(again)).id).toBe(bo.id);
});

test('the host resets the scores, also of those who have left', async () => {
  const { party, host, bo } = await afterOneRace();
  expect(await bo.send({ type: 'reset-scores' })).toBe('host-only');
  await bo.send({ type: 'leave' });
  await host.send({ type: 'podium' });
  await host.send({ type: 'reset-scores' });
  expect((await party.join('', PHONE)).room.night).toEqual({ scores: [] });
});

describe('someone who was removed', () => {
  test('stays out of an unlocked room, in any role, until the host admits them', async () => {
    const { party, host, bo } = await afterOneRace();
    await host.send({ type: 'remove', member: bo.id });
    await party.crash();
    const ann = await party.rejoin(host);
    for (const hello of [{ token: bo.token }, PHONE, { ...PHONE, role: 'spectator' }, { ...PHONE, ...TV }]) {
      expect(refusalOf(await party.join('Someone else', hello))).toBe('removed');
    }
    expect([ann.room.departed[0].removed, ann.room.night.scores.length]).toEqual([true, 1]);
    await ann.send({ type: 'admit', member: bo.id });
    expect((await party.join('', PHONE)).room.night.scores[0]).toEqual({ member: bo.id, points: 10 });
  });

  test('cannot come back through a big screen that their device showed earlier', async () => {
    const { party, host, bo } = await afterOneRace();
    const tv = await party.join('TV', { ...PHONE, ...TV });
    await tv.drop();
    await host.send({ type: 'remove', member: bo.id });
    expect(refusalOf(await party.rejoin(tv, { ...PHONE, ...TV }))).toBe('removed');
  });

  test('does not take with them a big screen that their device was already showing', async () => {
    const { party, host, bo } = await afterOneRace();
    const tv = await party.join('TV', { ...PHONE, ...TV });
    await host.send({ type: 'remove', member: bo.id });
    await tv.drop();
    expect((await party.rejoin(tv, { ...PHONE, ...TV })).id).toBe(tv.id);
  });
});

describe('a big screen', () => {
  test('is not admitted to a locked room, unless it was there before', async () => {
    const { party, host } = await Party.of('riddle');
    const tv = await party.join('TV', { ...PHONE, ...TV });
    await host.send({ type: 'settings', settings: { locked: true } });
    expect(refusalOf(await party.join('TV', TV))).toBe('room-locked');
    expect(refusalOf(await party.rejoin(host, TV))).toBe('room-locked');
    await party.crash();
    const back = await party.rejoin(tv, TV);
    expect(back.id).toBe(tv.id);
    await back.drop();
    expect((await party.join('TV', { ...PHONE, ...TV })).id).toBe(tv.id);
  });

  test('that the host removes stays out, while the person on its device does not', async () => {
    const { party, host } = await Party.of('riddle');
    const tv = await party.join('TV', { ...PHONE, ...TV });
    await host.send({ type: 'remove', member: tv.id });
    expect([refusalOf(tv), refusalOf(await party.join('TV', { ...PHONE, ...TV }))]).toEqual(['removed', 'removed']);
    expect((await party.join('Bo', PHONE)).seats).toEqual(['player2']);
  });

  test('that is behind catches up', async () => {
    const { party, host } = await Party.of('pacman');
    const tv = await party.join('TV', TV);
    await party.start(host);
    party.live.clients.setBehind(tv.connection, true);
    await party.pass(2500);
    party.live.clients.setBehind(tv.connection, false);
    await party.pass(125);
    expect([tv.closeCode, tv.view]).toEqual([undefined, host.view]);
  });

  test('counts towards a limit of its own', async () => {
    const { party } = await Party.of('riddle');
    for (let count = 0; count < LIMITS.displays; count++) expect(refusalOf(await party.join('TV', TV))).toBeUndefined();
    expect(refusalOf(await party.join('TV', TV))).toBe('too-many-displays');
    expect((await party.join('Bo')).seats).toEqual(['player2']);
  });
});

test.each([
  ['Mina', 'Mi\u00adna', 'Mi\u00adna 2'],
  ['Mina', 'M\u0456n\u0430', 'M\u0456n\u0430 2'],
  ['Mina', 'Mi\u200dna\ufe0f', 'Mi\u200dna\ufe0f 2'],
  ['Ian', 'lan', 'lan 2'],
  ['Мария', 'мария', 'мария 2'],
  ['Mina', 'Nina', 'Nina'],
  ['Zoe', 'Zoé', 'Zoé'],
  ['Mina', '\u2800', 'Guest 1'],
  ['Mina', '\u3164\u2800\u0301', 'Guest 1'],
])('beside %s, the name %j becomes %j', async (first, typed, shown) => {
  const { party } = await Party.of('riddle', {}, first);
  const guest = await party.join(typed);
  expect(guest.member(guest.id).name).toBe(shown);
});

test('of sixteen people who take turns, those in a match all look different', async () => {
  const names = Array.from({ length: 15 }, (_, index) => `Guest ${index}`);
  const { party, host } = await Party.of('hangman', { mode: 'race', rounds: 1, seconds: 1 }, ...names);
  await host.send({ type: 'settings', settings: { party: true } });
  const played = new Set();
  for (let match = 0; match < 3; match++) {
    await party.start(host);
    const seated = host.room.seats.map(({ member }) => host.member(member));
    expect(new Set(seated.map(({ colour }) => colour)).size).toBe(12);
    for (const { id } of seated) played.add(id);
    await party.pass(5000);
  }
  expect(played.size).toBe(16);
});

describe('what a bot or an earlier holder earned', () => {
  /** Pacman eats a pellet a second along a corridor, and wins after 20 s. */
  const corridor = { maze: `${'#'.repeat(23)}\n#P${'o'.repeat(20)}#\n${'#'.repeat(23)}`, pace: 1000 };

  async function run(play) {
    const { party, host, guests } = await Party.of('pacman', corridor, 'Bo');
    const [bo] = guests;
    await bo.send({ type: 'sit', seat: 'pacman' });
    const steer = (who) => who.play({ type: 'steer', direction: 'right' });
    await play({ party, bo, steer, start: () => party.start(host) });
    await party.pass(25_000);
    const { scores, summary } = recorded(party.store, host.room.replay);
    const [{ member, bot, played }] = host.room.standings;
    expect([summary.standings[0].bot, summary.standings[0].played]).toEqual([bot, played]);
    return {
      name: host.member(member)?.name,
      bot,
      played,
      points: host.room.night.scores.map(({ points }) => points),
      records: scores.length,
    };
  }

  test('is nothing to someone who closed the page just before the start', async () => {
    const result = await run(async ({ bo, start }) => {
      await bo.drop();
      await start();
    });
    expect(result).toEqual({ name: 'Bo', bot: 'expert', played: 0, points: [], records: 0 });
  });

  test('is left out of the points of someone who played half, and sets no record', async () => {
    const result = await run(async ({ party, bo, steer, start }) => {
      await start();
      await steer(bo);
      await party.pass(10_000);
      await bo.drop();
    });
    expect(result).toEqual({ name: 'Bo', bot: 'expert', played: 0.5, points: [4], records: 0 });
  });

  test('stays theirs, and does not go to a newcomer who takes the seat over', async () => {
    const result = await run(async ({ party, bo, steer, start }) => {
      await start();
      await steer(bo);
      await party.pass(15_000);
      await bo.send({ type: 'leave' });
    });
    expect(result).toEqual({ name: 'Ann', bot: null, played: 0.25, points: [6, 2], records: 0 });
  });

  test('is all theirs after a drop of under 5 s', async () => {
    const result = await run(async ({ party, bo, steer, start }) => {
      await start();
      await steer(bo);
      await party.pass(2000);
      await bo.drop();
      await party.pass(DROP_MS - 1);
      await steer(await party.rejoin(bo));
    });
    expect(result).toEqual({ name: 'Bo', bot: null, played: undefined, points: [8], records: 1 });
  });
});

test('in versus, what a stand-in scores for a closed page earns its holder no points and no record', async () => {
  const { party, host, guests } = await Party.of('pacman', { rules: 'versus', target: 1000 }, 'Bo');
  await guests[0].drop();
  await party.start(host);
  for (let seconds = 0; seconds < 600 && host.room.phase !== 'over'; seconds++) await party.pass(1000);
  const own = host.room.standings.find(({ member }) => member === guests[0].id);
  expect(own).toMatchObject({ played: 0, bot: expect.any(String) });
  expect(host.room.night.scores.map(({ member }) => member)).toEqual([host.id]);
  expect(JSON.stringify(recorded(party.store, host.room.replay).scores)).not.toContain('Bo');
});
