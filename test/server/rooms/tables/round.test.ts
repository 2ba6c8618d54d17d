import { describe, expect, test } from 'vitest';
import { GAMES } from '../../../../server/games/built-in.ts';
import { DROP_MS } from '../../../../server/matches/state/match.ts';
import { GRACE_MS } from '../../../../server/rooms/state/presence.ts';
import { REGROUP_MS } from '../../../../server/rooms/state/restart.ts';
import { REFRESH_MS } from '../../../../server/rooms/tables/play-time.ts';
import { HALF_FINISHED_MS } from '../../../../server/rooms/tables/round-end.ts';
import { FEATURE_MS } from '../../../../server/rooms/tables/viewpoint.ts';
import { LAST_MINUTE_MS } from '../../../../shared/party-protocol.ts';
import { Random } from '../../../../shared/random.ts';
import { seedRoom } from '../../../properties/seeds.ts';
import { Party } from '../../../support/party.ts';
import { recorded } from '../../../support/replays.ts';
import { riddle } from '../../../support/riddle.ts';
import { gather, ONE_WORD, pointsOf, solve } from '../../../support/tables.ts';

const ENDLESS = { rounds: 1000 };
const sizes = (tables) => tables.map(({ length }) => length);
const withRiddle = (rules) => [...GAMES, { ...riddle, rules: { ...riddle.rules, ...rules } }];

async function sayAll(people) {
  for (const person of people) await person.play({ say: 1 });
}

test('tables are on at a party, and off in any other room', async () => {
  const [{ host }, bare] = [await gather(1, 'riddle'), await Party.of('riddle', {}, 'Bo', 'Cy', 'Di')];
  await bare.party.start(bare.host);
  expect([host.room.settings.tables, host.room.tables]).toEqual([true, [{ id: 1, members: [host.id] }]]);
  expect([bare.host.room.settings.tables, bare.host.room.tables, bare.guests[2].seats]).toEqual([false, undefined, []]);
});

test('with one table a client hears what it would with tables off, and the list of tables', async () => {
  async function heard(tables) {
    const party = await Party.open();
    party.code = seedRoom(party.store, Random.fromSeed(1));
    await party.crash();
    const host = await party.join('Ann', { token: party.hostToken });
    await host.send({ type: 'settings', settings: { tables } });
    const bo = await party.join('Bo');
    await host.send({ type: 'choose', game: 'hangman', options: { mode: 'race', rounds: 1 } });
    for (let match = 0; match < 2; match++) {
      await party.start(host);
      const late = await party.join('Late');
      await bo.send({ type: 'chat', text: 'hello' });
      await late.send({ type: 'leave' });
      await solve([host, bo], party.match.latest.state.word);
    }
    await host.send({ type: 'stop' });
    return bo.messages.map(({ tables, table, settings, replay, recap, token, ...message }) => message);
  }
  const off = await heard(false);
  expect([await heard(true), off.filter(({ standings }) => standings).length]).toEqual([off, 2]);
});

test('150 people all have a seat and a view, in each game', async () => {
  const { host, people, tables, start, settle } = await gather(150, 'riddle');
  for (const [game, least, most] of [
    ['pacman', 4, 6],
    ['wumpus', 3, 4],
    ['lemmings', 2, 4],
    ['hangman', 2, 12],
  ]) {
    await host.send({ type: 'choose', game });
    const promised = host.room.lobby.tables;
    await start();
    expect(people.filter(({ seats }) => seats.length !== 1)).toEqual([]);
    expect(people.filter((one) => one.messages.findLast(({ type }) => type === 'view')?.tick === undefined)).toEqual(
      [],
    );
    expect(tables()).toHaveLength(promised);
    expect(sizes(tables()).filter((size) => size < least || size > most)).toEqual([]);
    await host.send({ type: 'stop' });
    await settle();
    for (const person of people) person.messages = person.messages.filter(({ type }) => type !== 'view');
  }
}, 30_000);

describe('an outside game', () => {
  test('is dealt by its number of seats, and each member sees and plays their own table', async () => {
    const { tables, start } = await gather(7, 'riddle');
    await start();
    expect(sizes(tables())).toEqual([3, 2, 2]);
    const [[ann], [bo, cy]] = tables();
    await bo.play({ say: 5 });
    expect([bo.view.mine, cy.view.silent, ann.view.silent.length]).toEqual([[5], cy.seats, 3]);
    expect(bo.room.seats.flatMap(({ member }) => member ?? [])).toEqual([bo.id, cy.id]);
    expect(bo.room.match.number).not.toBe(ann.room.match.number);
    expect(await bo.play({ say: 1 }, 'player3')).toBe('not-your-seat');
  });

  test('can ask for a size', async () => {
    const { tables, start } = await gather(6, 'riddle', {}, {}, withRiddle({ tables: { plan: () => ({ size: 2 }) } }));
    await start();
    expect(sizes(tables())).toEqual([2, 2, 2]);
  });

  test('that throws at one table loses only that match', async () => {
    const { party, tables, start, settle } = await gather(6, 'riddle', { rounds: 1 });
    await start();
    const [broken, sound] = tables();
    await broken[0].play({ say: 1, trap: 'act' });
    await settle();
    expect([broken[1].last('error').code, sound[0].last('error'), broken[1].room.table]).toEqual([
      'game-failed',
      undefined,
      2,
    ]);
    await sayAll(sound);
    await party.pass(100);
    expect(Object.keys(pointsOf(broken[0])).sort()).toEqual(sound.map(({ id }) => id).sort());
  });

  test('that throws in one table’s set-up loses only that match', async () => {
    const setup = (options, roster, ...rest) => {
      if (roster.length === 3) throw new Error('A fault.');
      return riddle.rules.setup(options, roster, ...rest);
    };
    const { host, people, tables, settle } = await gather(7, 'riddle', {}, {}, withRiddle({ setup }));
    await host.send({ type: 'start' });
    await settle();
    expect(sizes(tables())).toEqual([2, 2]);
    expect(people.filter(({ seats }) => !seats[0]).map((one) => one.last('error').code)).toEqual(
      Array(3).fill('game-failed'),
    );
  });

  test('that throws in its set-up holds a night, and is not tried again and again', async () => {
    const games = withRiddle({
      setup: () => {
        throw new Error('A fault.');
      },
    });
    const { party, host } = await gather(6, 'riddle', {}, {}, games);
    await host.send({ type: 'night', minutes: 10, games: ['riddle'] });
    await party.pass(60_000);
    expect([host.room.schedule.held, party.logged.filter(([{ err }]) => err).length]).toEqual([true, 1]);
  });
});

test('`bot` and `reserve` apply to every table', async () => {
  const { host, tables, start } = await gather(6, 'riddle');
  await host.send({ type: 'reserve', seat: 'player2', bot: 'seven' });
  await start();
  expect(tables().map(([first, ...others]) => [others.length + 1, first.seat('player2').bot])).toEqual(
    Array(3).fill([2, 'seven']),
  );
});

test('a program, and two people at one keyboard, keep the seats that they asked for', async () => {
  const { host, people, join, start } = await gather(5, 'riddle');
  const program = await join('Program', { role: 'program' });
  await program.send({ type: 'sit', seat: 'player3' });
  for (const seat of ['player1', 'player2']) await host.send({ type: 'sit', seat });
  await start();
  expect([program.seats, host.seats, people.every(({ seats }) => seats.length > 0)]).toEqual([
    ['player3'],
    ['player1', 'player2'],
    true,
  ]);
});

test('a program that is away at the start gets its seat when it returns', async () => {
  const { party, join, start } = await gather(4, 'riddle', ENDLESS);
  const program = await join('Program', { role: 'program' });
  await program.send({ type: 'sit', seat: 'player3' });
  await program.drop();
  await party.pass(DROP_MS);
  await start();
  expect((await party.rejoin(program, { role: 'program' })).seats).toEqual(['player3']);
});

test('a host who has put a bot in every seat watches them', async () => {
  const { host, start } = await gather(1, 'riddle', ENDLESS);
  for (const { id } of host.room.seats) await host.send({ type: 'bot', seat: id, bot: 'seven' });
  await start();
  expect(host.room.seats.map(({ bot }) => bot)).toEqual(Array(3).fill('seven'));
});

test('people meet new people from round to round', async () => {
  const { host, tables, start } = await gather(40, 'wumpus');
  const pairs = [];
  for (let round = 0; round < 3; round++) {
    await start();
    pairs.push(
      ...tables().flatMap((table) =>
        table.flatMap((one) => table.filter(({ id }) => id < one.id).map(({ id }) => id + one.id)),
      ),
    );
    await host.send({ type: 'stop' });
  }
  // Three deals by chance repeat about 14 of the 180 pairs.
  expect(pairs.length - new Set(pairs).size).toBeLessThanOrEqual(3);
});

describe('someone with no table', () => {
  test('sees the featured one, and `sit` seats them there', async () => {
    const { tv, join, start, settle } = await gather(4, 'riddle', ENDLESS);
    await start();
    const watcher = await join('Watcher', { role: 'spectator' });
    expect([watcher.room.table, watcher.room.seats, watcher.view]).toEqual([tv.room.table, tv.room.seats, tv.view]);
    await watcher.send({ type: 'sit', seat: 'player3' });
    await settle();
    expect(tv.room.tables.find(({ id }) => id === tv.room.table).members).toContain(watcher.id);
  });

  test('is shown the table where most is happening, though not another each moment', async () => {
    const status = ({ said }) => ({ progress: 0, action: Math.max(0, ...Object.values(said)) });
    const next = (state) => ({ ...riddle.rules.next(state), wakeAt: undefined });
    const { party, tv, tables, start } = await gather(
      9,
      'riddle',
      ENDLESS,
      {},
      withRiddle({ tables: { status }, next }),
    );
    await start();
    await tables()[2][0].play({ say: 9 });
    await party.pass(FEATURE_MS - 1000);
    expect(tv.room.table).toBe(1);
    await party.pass(1000 + REFRESH_MS);
    expect([tv.room.table, tv.view.silent.length]).toEqual([3, 2]);
  });

  test('never gets a lower tick, though the next table has had fewer', async () => {
    const { tables, join, start } = await gather(6, 'riddle', ENDLESS);
    await start();
    const watcher = await join('Watcher', { role: 'spectator', binary: true });
    const [ahead, behind] = tables();
    for (let round = 0; round < 3; round++) await sayAll(ahead);
    await watcher.send({ type: 'watch', table: 2 });
    await sayAll(behind);
    expect([watcher.tick, watcher.view.round, behind[0].tick]).toEqual([4, 2, 1]);
  });

  test('who sits out is dealt in again only when they ask', async () => {
    const { people, start } = await gather(5, 'riddle', ENDLESS);
    const last = people.at(-1);
    await last.send({ type: 'sit-out' });
    await start();
    expect([last.seats, last.member(last.id).sittingOut]).toEqual([[], true]);
    await last.send({ type: 'play' });
    expect(last.seats).toHaveLength(1);
  });
});

describe('a latecomer', () => {
  test('plays at once at the smallest table, and then at a new one', async () => {
    const { people, join, tables, start, settle } = await gather(5, 'riddle', ENDLESS);
    await start();
    const seen = [];
    for (const name of ['Ann', 'Bo', 'Cy']) {
      people.push(await join(name));
      await settle();
      seen.push([sizes(tables()), people.at(-1).view.silent.includes(people.at(-1).seats[0])]);
    }
    expect(seen).toEqual([
      [[3, 3], true],
      [[3, 3, 1], true],
      [[3, 3, 2], true],
    ]);
  });

  test('takes a bot’s seat', async () => {
    const { people, join, start } = await gather(6, 'pacman', { rules: 'lab' });
    await start();
    const bots = ({ room }) => room.seats.filter(({ bot }) => bot).length;
    expect([bots(people[0]), bots(await join('Late'))]).toEqual([2, 1]);
  });

  test('who had left gets their own seat back, and no other scored one', async () => {
    const { party, tables, start } = await gather(6, 'riddle', ENDLESS);
    await start();
    const [, [, bo]] = tables();
    const had = [bo.room.table, bo.seats];
    await bo.send({ type: 'leave' });
    const back = await party.rejoin(bo);
    expect([back.room.table, back.seats]).toEqual(had);
    await back.send({ type: 'stand', seat: back.seats[0] });
    expect([back.room.table, await back.send({ type: 'sit', seat: 'player1' })]).toEqual([1, 'other-table']);
  });
});

describe('a table that empties ends', () => {
  test.each([
    ['leave', (person) => person.send({ type: 'leave' }), 0],
    ['stay away', (person) => person.drop(), GRACE_MS + DROP_MS],
  ])('when its people %s', async (_how, go, ms) => {
    const { party, tv, tables, start } = await gather(8, 'pacman', { rules: 'versus', target: 1_000_000 });
    await start();
    for (const person of tables()[1]) await go(person);
    await party.pass(ms + 100);
    expect(tv.room.tables.filter(({ over }) => !over).map(({ id }) => id)).toEqual([1]);
  });

  test.each([
    [
      'pause',
      async ({ party, host }) => {
        await host.send({ type: 'pause' });
        await party.pass(600_000);
        await host.send({ type: 'resume' });
      },
    ],
    [
      'restart',
      async ({ party, host, people }) => {
        await party.crash();
        await party.pass(600_000);
        for (const person of people.filter(({ room }) => room.table === host.room.table)) await party.rejoin(person);
        await party.pass(REGROUP_MS);
      },
    ],
  ])('but after a %s its people have the whole grace period to return', async (_what, interrupt) => {
    const all = await gather(8, 'pacman', { rules: 'versus', target: 1_000_000 });
    const running = () => all.party.live.room.tables.filter(({ match }) => !match.standings).length;
    await all.start();
    for (const person of all.people.filter(({ room }) => room.table !== all.host.room.table)) await person.drop();
    await interrupt(all);
    await all.party.pass(GRACE_MS - 100);
    expect(running()).toBe(2);
    await all.party.pass(100 + REFRESH_MS);
    expect(running()).toBe(1);
  });
});

describe('a table that has finished', () => {
  async function withOneFinished() {
    const all = await gather(36, 'hangman', ONE_WORD);
    await all.start();
    const tables = all.tables();
    await solve(tables[0]);
    await all.party.pass(REFRESH_MS);
    return { ...all, tables, ann: tables[0][0] };
  }

  test('has its standings and the live ranking, while the others play on', async () => {
    const { party, tv, host, tables, ann } = await withOneFinished();
    expect([ann.room.phase, ann.room.standings.length, ann.room.night, tables[1][0].room.phase]).toEqual([
      'over',
      12,
      undefined,
      'playing',
    ]);
    expect(await host.send({ type: 'start' })).toBe('match-running');
    const { rows, own, total, progress } = ann.last('ranking');
    expect([rows[own], total, progress]).toEqual([
      { place: 1, table: 1, member: ann.id, score: 1, done: true },
      36,
      { 1: 100, 2: 0, 3: 0 },
    ]);
    expect(tables.flat().filter((one) => one.last('ranking').rows.length > 8)).toEqual([]);
    expect([tv.last('ranking').rows.length, tv.last('ranking').total]).toEqual([10, 36]);
    const sent = tv.all('ranking').length;
    await party.pass(3 * REFRESH_MS);
    expect(tv.all('ranking')).toHaveLength(sent);
    await host.send({ type: 'finish' });
    await party.pass(100);
    expect(tv.last('ranking').rows).toHaveLength(36);
  });

  test('can watch another, which a player cannot', async () => {
    const { tables, ann } = await withOneFinished();
    await ann.send({ type: 'watch', table: 3 });
    await tables[2][0].play({ type: 'guess', letter: 'm' });
    expect([ann.room.table, ann.room.phase, ann.view.players[0].progress.found]).toEqual([3, 'playing', 1]);
    expect(await ann.send({ type: 'sit', seat: 'player1' })).toBe('other-table');
    await ann.send({ type: 'watch', table: null });
    expect([ann.room.table, ann.view.word]).toEqual([1, 'MOTH']);
    expect(await tables[1][0].send({ type: 'watch', table: 3 })).toBe('match-running');
    expect(await ann.send({ type: 'watch', table: 9 })).toBe('no-such-table');
  });

  test('can play a friendly match, which earns nothing and ends with the round', async () => {
    const { party, tables, ann, settle } = await withOneFinished();
    const bo = tables[0][1];
    for (const person of [ann, ann, bo]) await person.send({ type: 'play' });
    await settle();
    expect(ann.room.tables.at(-1)).toEqual({ id: 4, members: [ann.id, bo.id], friendly: true });
    await solve([ann, ...tables[1], ...tables[2]]);
    await party.pass(100);
    expect([bo.room.phase, bo.room.cutShort, bo.room.round.points]).toEqual(['over', true, pointsOf(bo)]);
    expect(party.live.room.members.find(({ id }) => id === ann.id).tally.matches).toBe(1);
  });

  test('is ranked without someone whom the host removes', async () => {
    const { party, tv, host, tables } = await withOneFinished();
    const { id } = tables[0].find((one) => one !== host);
    await host.send({ type: 'remove', member: id });
    await party.pass(REFRESH_MS);
    const ranked = tv.last('ranking').rows.map(({ member }) => member);
    expect([tv.last('ranking').total, ranked.includes(id)]).toEqual([35, false]);
  });

  test('keeps its points when the host stops the round', async () => {
    const { host, tables, settle } = await withOneFinished();
    await host.send({ type: 'stop' });
    await settle();
    expect([host.room.phase, Object.keys(pointsOf(host)).sort()]).toEqual([
      'lobby',
      tables[0].map(({ id }) => id).sort(),
    ]);
  });
});

describe('the last minute', () => {
  test('begins when most tables have finished, stands still in a pause, and ends with everybody placed', async () => {
    const { party, host, tables, start } = await gather(36, 'hangman', { ...ONE_WORD, rounds: 1 });
    await start();
    const [first, second, slow] = tables();
    await solve(first);
    await party.pass(5000);
    expect(host.room.round.left).toBeUndefined();
    await solve(second);
    await party.pass(5000);
    await solve(slow.slice(0, 1));
    await host.send({ type: 'pause' });
    await party.pass(600_000);
    await host.send({ type: 'resume' });
    expect(slow[0].room.round.left).toBe(LAST_MINUTE_MS - 5000);
    await party.pass(LAST_MINUTE_MS - 5001);
    expect(slow[0].room.phase).toBe('playing');
    await party.pass(100);
    const points = pointsOf(host);
    expect([slow[0].room.phase, slow[0].room.cutShort, first[0].room.cutShort]).toEqual(['over', true, undefined]);
    expect([first[0], second[0], slow[0], slow[1]].map(({ id }) => points[id])).toEqual([9, 6, 5, 3]);
  });

  test('does not come early for the second of two tables', async () => {
    const { party, host, tables, start } = await gather(24, 'hangman', ONE_WORD);
    await start();
    await solve(tables()[0]);
    await party.pass(HALF_FINISHED_MS - 1000);
    expect(host.room.round.left).toBeUndefined();
    await party.pass(1000);
    expect(host.room.round.left).toBeGreaterThan(LAST_MINUTE_MS - 100);
  });

  test('does not come because a latecomer has deserted their new table', async () => {
    const { party, host, join, start } = await gather(3, 'riddle', ENDLESS);
    await start();
    const late = await join('Late');
    await party.pass(5000);
    await late.play({ say: 1 });
    await late.drop();
    await party.pass(HALF_FINISHED_MS + 5000);
    expect([party.live.room.round.results.length, host.room.round.left]).toEqual([1, undefined]);
  });

  test('stands still while the store is failing', async () => {
    const { party, tables, start } = await gather(36, 'hangman', ONE_WORD);
    await start();
    const [first, second, [slow, other]] = tables();
    await solve([...first, ...second]);
    party.store.failing = true;
    await solve([slow]);
    await party.pass(LAST_MINUTE_MS / 2);
    await other.drop();
    await party.pass(LAST_MINUTE_MS);
    party.store.failing = false;
    await party.pass(1000);
    expect(slow.room.phase).toBe('playing');
    expect(slow.room.round.left).toBeGreaterThan(LAST_MINUTE_MS - 2000);
  });

  test('is skipped when the host ends the round', async () => {
    const { host, tables, start, settle } = await gather(24, 'hangman', ONE_WORD);
    await start();
    const [[ann]] = tables();
    await solve([ann]);
    await host.send({ type: 'finish' });
    await settle();
    expect([host.room.phase, host.room.night.scores[0]]).toEqual(['over', { member: ann.id, points: 10 }]);
  });
});

test('each table’s match survives a crash, and has its own replay', async () => {
  const { party, people, tables, start } = await gather(7, 'riddle', { rounds: 1 });
  await start();
  const [done, ...playing] = tables();
  await sayAll([...done, ...playing.map(([first]) => first)]);
  const where = ({ room, seats, view }) => [room.table, room.match.number, room.phase, seats, view];
  const before = people.map(where);
  await party.crash(60_000);
  const back = [];
  for (const person of people) back.push(await party.rejoin(person));
  expect(back.map(where)).toEqual(before);
  await sayAll(back.filter(({ room, view }) => room.phase === 'playing' && view.mine[0] === null));
  const replays = new Set(back.map(({ room }) => room.replay));
  expect([...replays].map((id) => recorded(party.store, id).summary.standings.length).sort()).toEqual([2, 2, 3]);
  expect(Object.values(pointsOf(back[0]))).toEqual(Array(7).fill(8));
});

test('signals and reactions stay at their table, though a big screen gets every reaction', async () => {
  const { tv, tables, start } = await gather(6, 'riddle', ENDLESS);
  await start();
  const [[ann], [bo, cy]] = tables();
  await bo.send({ type: 'signal', signal: { wave: true } });
  await bo.send({ type: 'react', reaction: 'cheer' });
  expect([cy, ann, tv].map((one) => [one.all('signal').length, one.all('reaction').length])).toEqual([
    [1, 1],
    [0, 0],
    [0, 1],
  ]);
});

test('a round cannot be ended for points during its card', async () => {
  const { host } = await gather(14, 'hangman', ONE_WORD, { cards: true });
  await host.send({ type: 'start' });
  expect(await host.send({ type: 'finish' })).toBe('no-match');
});
