import { describe, expect, test } from 'vitest';
import { DROP_MS } from '../../../server/matches/state/match.ts';
import { EMPTY_MS } from '../../../server/rooms/state/lifetime.ts';
import { GRACE_MS } from '../../../server/rooms/state/presence.ts';
import { WAIT_MS } from '../../../server/rooms/state/waiting.ts';
import { Party } from '../../support/party.ts';
import { riddle } from '../../support/riddle.ts';

describe('a drop of under 5 s', () => {
  async function nearTheDeadline() {
    const { party, host, guests } = await Party.of('riddle', { rounds: 5 }, 'Bo');
    await party.start(host);
    await host.play({ say: 1 });
    await party.pass(9000);
    await guests[0].drop();
    return { party, host, bo: guests[0] };
  }

  test('puts off a deadline that falls within it, and the next round has its whole time', async () => {
    const { party, host, bo } = await nearTheDeadline();
    await party.pass(4000);
    const back = await party.rejoin(bo);
    await party.pass(1000);
    expect(back.view.round).toBe(1);
    await back.play({ say: 2 });
    expect([host.view.round, host.view.deadline, host.room.match.now]).toEqual([2, 20_000, 10_000]);
    await party.pass(9999);
    expect(host.view.round).toBe(2);
    await party.pass(1);
    expect(host.view.round).toBe(3);
  });

  test('puts it off only once, however often it happens', async () => {
    const { party, host, bo } = await nearTheDeadline();
    for (let drops = 0; drops < 3; drops++) {
      expect(host.view.round).toBe(1);
      await party.pass(2000);
      await (await party.rejoin(bo)).drop();
    }
    expect(host.view.round).toBe(2);
  });

  test('does not close a vote', async () => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    await host.send({ type: 'poll' });
    await host.send({ type: 'vote', game: 'wumpus' });
    await guests[0].drop();
    await party.pass(DROP_MS - 1);
    expect(await (await party.rejoin(guests[0])).send({ type: 'vote', game: 'wumpus' })).toBeUndefined();
  });
});

test.each(['the host has paused', 'everyone is away'])(
  'while %s, nobody loses a turn, and each has 5 s afterwards',
  async (why) => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    await party.start(host);
    await host.play({ say: 1 });
    await (why === 'everyone is away' ? host.drop() : host.send({ type: 'pause' }));
    await guests[0].drop();
    await party.pass(20_000);
    const ann = await party.rejoin(host);
    await ann.send({ type: 'resume' });
    await party.pass(DROP_MS - 1);
    expect(ann.view).toMatchObject({ round: 1, silent: ['player2'] });
    await party.pass(1);
    expect(ann.view.round).toBe(2);
  },
);

test('someone who is absent is not dealt in, and gets their seats and keys back on returning', async () => {
  const { party, host, guests } = await Party.of('pacman', {}, 'Bo');
  const [bo] = guests;
  await bo.send({ type: 'sit', seat: 'ghost3', keys: 'wasd' });
  await bo.send({ type: 'sit', seat: 'ghost4', keys: 'ijkl' });
  await bo.drop();
  await party.pass(120_000);
  await party.start(host);
  expect(party.match.latest.lineup.roster.filter(({ holder }) => holder)).toMatchObject([{ holder: host.id }]);
  const back = await party.rejoin(bo);
  expect(back.seats.map((seat) => [seat, back.seat(seat).keys])).toEqual([
    ['ghost3', 'wasd'],
    ['ghost4', 'ijkl'],
  ]);
});

test.each(['program', 'spectator'])('a seated %s that was absent at the start gets its seat back', async (role) => {
  const { party, host } = await Party.of('wumpus');
  const guest = await party.join('Bo', { role });
  await guest.send({ type: 'sit', seat: 'player2' });
  await guest.drop();
  await party.pass(DROP_MS);
  await party.start(host);
  expect((await party.rejoin(guest, { role })).seats).toEqual(['player2']);
});

describe('a game that waits for ever for a player who is away', () => {
  const patient = {
    ...riddle,
    rules: {
      ...riddle.rules,
      next: ({ roster, said }) => {
        const waitingFor = roster.map(({ seat }) => seat).filter((seat) => !(seat in said));
        return { ...(waitingFor.length === 0 && roster.length > 0 && { wakeAt: 0 }), waitingFor, realTime: false };
      },
    },
  };

  async function blocked({ hostPlays = true } = {}) {
    const party = await Party.open({ games: [patient] });
    const host = await party.join('Ann', { token: party.hostToken, role: hostPlays ? 'player' : 'spectator' });
    const bo = await party.join('Bo');
    await party.start(host);
    await bo.drop();
    await party.pass(100_000 * Number(hostPlays) + DROP_MS);
    if (hostPlays) {
      expect(host.room.waiting).toBeUndefined();
      await host.play({ say: 1 });
    }
    expect(host.room.waiting).toEqual({ members: [bo.id], left: WAIT_MS });
    return { party, host, bo };
  }

  test('goes on without them 30 s after nobody else can act, and has them back when they return', async () => {
    const { party, host, bo } = await blocked();
    await party.pass(WAIT_MS - 1);
    expect(host.view.round).toBe(1);
    await party.pass(1);
    expect([host.view.round, host.room.waiting]).toEqual([2, undefined]);
    expect((await party.rejoin(bo)).view.silent).toEqual(['player1', 'player2']);
  });

  test('waits for each of two in turn', async () => {
    const next = (state) => {
      const { waitingFor, ...rest } = patient.rules.next(state);
      return { ...rest, waitingFor: waitingFor.slice(0, 1) };
    };
    const party = await Party.open({ games: [{ ...patient, rules: { ...patient.rules, next } }] });
    const host = await party.join('Ann', { token: party.hostToken });
    const guests = [await party.join('Bo'), await party.join('Cy')];
    await party.start(host);
    await host.play({ say: 1 });
    for (const guest of guests) await guest.drop();
    await party.pass(DROP_MS + 2 * WAIT_MS);
    expect(host.view.round).toBe(2);
  });

  test('stops waiting when they return', async () => {
    const { party, host, bo } = await blocked();
    await party.rejoin(bo);
    await party.pass(2 * WAIT_MS);
    expect([host.view.silent, host.room.waiting]).toEqual([['player2'], undefined]);
  });

  test('is stopped if that leaves no player', async () => {
    const { party, host } = await blocked({ hostPlays: false });
    await party.pass(WAIT_MS);
    expect(host.room.phase).toBe('lobby');
  });
});

describe('the host', () => {
  test('who is away has a successor, whom the room names', async () => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    const [bo] = guests;
    await host.drop();
    expect(bo.room.succession).toEqual({ member: bo.id, left: GRACE_MS });
    await party.pass(GRACE_MS);
    await party.rejoin(host);
    expect([bo.room.host, bo.room.succession]).toEqual([bo.id, undefined]);
  });

  test.each(['stays open', 'closes'])('whose page was hidden gets the role back, if its socket %s', async (socket) => {
    const { party, host, guests } = await Party.of('riddle', {}, 'Bo');
    party.live.clients.setHidden(host.connection, true);
    if (socket === 'closes') await host.drop();
    await party.pass(GRACE_MS);
    expect([guests[0].member(host.id).away, guests[0].room.host]).toEqual([true, guests[0].id]);
    expect((await party.rejoin(host)).room.host).toBe(host.id);
  });
});

test('a hidden page gets a stand-in, and keeps its room from expiring', async () => {
  const { party, host } = await Party.of('pacman');
  await party.start(host);
  party.live.clients.setHidden(host.connection, true);
  await party.pass(2 * EMPTY_MS);
  expect([host.seat('pacman').bot, host.room.pausedBy, host.closeCode]).toEqual(['expert', 'absence', undefined]);
});
