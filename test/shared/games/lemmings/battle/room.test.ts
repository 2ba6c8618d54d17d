import { describe, expect, test } from 'vitest';
import { simulate } from '../../../../../server/matches/simulation.ts';
import { arenaNamed } from '../../../../../shared/games/lemmings/battle/choose.ts';
import { lemmings } from '../../../../../shared/games/lemmings/game.ts';
import { colonyOf } from '../../../../../shared/games/lemmings/view.ts';
import { Party } from '../../../../support/party.ts';
import { gather } from '../../../../support/tables.ts';

const BATTLE = lemmings.options.parse({ rules: 'battle' });
const FILE = '#I..O#\n######';
const people = (count) =>
  Array.from({ length: count }, (_, at) => ({
    seat: `player${at + 1}`,
    kind: 'person',
    away: false,
    holder: `m${at}`,
  }));
const sideOf = (guest) => colonyOf(guest.view, guest.seats[0]);
const sizes = ({ crews }) => crews.map(({ length }) => length).sort();
const hasWorked = ({ lemmings }, colony) => lemmings.some((one) => one.colony === colony && one.job === 'saved');

async function battle(map, ...names) {
  const room = await Party.of('lemmings', { rules: 'battle', map }, ...names);
  await room.party.start(room.host);
  return room;
}

describe('`auto`', () => {
  test.each([
    [2, ['1,1']],
    [3, ['1,1,1']],
    [4, ['1,1,1,1']],
    [5, ['1,2,2', '2,3']],
    [6, ['2,2,2', '3,3']],
    [7, ['1,2,2,2']],
    [8, ['2,2,2,2', '4,4']],
  ])('deals %i people into even colonies', (count, expected) => {
    const dealt = Array.from({ length: 20 }, (_, seed) =>
      sizes(lemmings.view(lemmings.setup(BATTLE, people(count), seed), [])),
    );
    expect([...new Set(dealt.map(String))].sort()).toEqual(expected);
  });

  test('plays each map that suits before it repeats one', () => {
    let memory = { solved: [], painted: null };
    const played = Array.from({ length: 8 }, (_, seed) => {
      const state = lemmings.setup(BATTLE, people(2), seed, memory);
      memory = lemmings.remember(state);
      return lemmings.view(state, []).id;
    });
    expect(new Set(played.slice(0, 4)).size).toBe(4);
    expect(played.slice(4)).toEqual(played.slice(0, 4));
  });
});

test('a simulation repeats with its seed, and differs with another', async () => {
  const viewOf = async (seed) =>
    lemmings.view(
      (await simulate(lemmings, { options: { ...BATTLE, map: 'commons' }, players: 8, seed, until: 30_000 })).state,
      [],
    );
  const first = await viewOf(1);
  expect(sizes(first)).toEqual([2, 2, 2, 2]);
  expect(await viewOf(1)).toEqual(first);
  expect((await viewOf(2)).rows).not.toEqual(first.rows);
});

test.each([
  [{ rules: 'rescue', map: 'pagoda' }, 'battle'],
  [{ rules: 'colony', map: FILE }, 'battle'],
  [{ rules: 'battle', map: 'summit' }, 'rescue'],
  [{ rules: 'battle', map: 'summit' }, 'editor'],
])('a map that does not suit new rules gives way: %o to %s', async (options, rules) => {
  const { host } = await Party.of('lemmings', options);
  expect(await host.send({ type: 'configure', options: { rules } })).toBeUndefined();
  expect(host.room.options).toMatchObject({ rules, map: 'auto' });
});

test.each([
  ['battle', FILE, 'not-for-battle'],
  ['battle', 'painted', 'not-for-battle'],
  ['rescue', 'summit', 'only-for-battle'],
])('%s refuses the map %j', async (rules, map, code) => {
  const { host } = await Party.of('lemmings', { rules });
  expect(await host.send({ type: 'configure', options: { map } })).toBe(code);
});

test('a lone person meets a bot in each other colony, cannot pause, and is placed after three minutes', async () => {
  const { party, host } = await battle('carousel');
  await party.pass(1000);
  expect(sizes(host.view)).toEqual([1, 1, 1]);
  for (const type of ['pause', 'rewind', 'restart', 'give-up']) expect(await host.play({ type })).toBe('other-rules');
  expect(await host.play({ type: 'assign', lemming: (sideOf(host) + 1) % 3, skill: 'climber' })).toBe('not-yours');
  await party.crash();
  const back = await party.rejoin(host);
  await party.pass(190_000);
  const scores = back.view.tallies.map(({ score }) => score);
  const own = scores[sideOf(back)];
  expect(back.room.standings.find(({ member }) => member)).toMatchObject({
    score: own,
    rank: 1 + scores.filter((score) => score > own).length,
  });
  expect(Math.max(...scores)).toBeGreaterThan(own);
});

test('those who share a colony share its skills, and the first to pick a lemming has it', async () => {
  const { party, host, guests } = await battle('crossing', 'Bo', 'Cy', 'Di');
  await party.pass(1000);
  const [own, mate] = [sideOf(host), guests.find((guest) => sideOf(guest) === sideOf(host))];
  expect(await host.play({ type: 'assign', lemming: own, skill: 'climber' })).toBeUndefined();
  expect(await mate.play({ type: 'assign', lemming: own, skill: 'floater' })).toBe('picked-first');
  await party.pass(1000);
  expect(await mate.play({ type: 'assign', lemming: own, skill: 'floater' })).toBeUndefined();
  const { skills } = arenaNamed('crossing').terms;
  expect(host.view.stocks[own]).toEqual({ ...skills, climber: skills.climber - 1, floater: skills.floater - 1 });
  expect(host.view.stocks[1 - own]).toEqual(skills);
});

test('a lemming stays with whoever picked it for a second, though they pick another meanwhile', async () => {
  const { party, host, guests } = await battle('crossing', 'Bo', 'Cy', 'Di');
  await party.pass(4000);
  const [own, mate] = [sideOf(host), guests.find((guest) => sideOf(guest) === sideOf(host))];
  for (const lemming of [own, own + 2])
    expect(await host.play({ type: 'assign', lemming, skill: 'climber' })).toBeUndefined();
  expect(await mate.play({ type: 'assign', lemming: own, skill: 'floater' })).toBe('picked-first');
});

test.each([
  [399, '2,2'],
  [400, '1,3'],
])('when one leads two, someone who sits down in turn %i makes the sides %s', (turn, sides) => {
  const state = lemmings.setup({ ...BATTLE, map: 'crossing' }, people(3), 1);
  const tallies = state.play.crews.map((crew) => ({ score: crew.length === 1 ? 30 : 10 }));
  const late = { ...state, play: { ...state.play, world: { ...state.play.world, turn, tallies } } };
  expect(String(sizes(lemmings.view(lemmings.reseat(late, people(4), 0), [])))).toBe(sides);
});

test('a bot stands in only when all of a colony are away', async () => {
  const { party, host, guests } = await battle('crossing', 'Bo', 'Cy', 'Di');
  const other = 1 - sideOf(host);
  const [first, second] = guests.filter((guest) => sideOf(guest) === other);
  await first.drop();
  await party.pass(20_000);
  expect(host.view.rows).toEqual(arenaNamed('crossing').rows);
  await second.drop();
  await party.pass(40_000);
  expect(hasWorked(host.view, other)).toBe(true);
});

test('a colony whose people have left plays on, and goes to the next to come', async () => {
  const { party, host, guests } = await battle('auto', 'Bo', 'Cy');
  const abandoned = sideOf(guests[1]);
  await guests[1].send({ type: 'leave' });
  await party.pass(60_000);
  expect(host.view.crews[abandoned]).toEqual([]);
  expect(hasWorked(host.view, abandoned)).toBe(true);
  const late = await party.join('Di');
  await party.pass(1000);
  expect(sideOf(late)).toBe(abandoned);
});

test('latecomers replace the bot and then even the colonies out, and a new seat does not change a side', async () => {
  const { party, host } = await battle('crossing');
  const own = sideOf(host);
  const late = [await party.join('Bo'), await party.join('Cy'), await party.join('Di')];
  await party.pass(1000);
  expect(sideOf(late[0])).toBe(1 - own);
  expect(sizes(host.view)).toEqual([2, 2]);
  await host.send({ type: 'stand', seat: 'player1' });
  for (const guest of late.filter((one) => sideOf(one) !== own)) await guest.send({ type: 'leave' });
  await host.send({ type: 'sit', seat: 'player8' });
  await party.pass(1000);
  expect([host.seats, sideOf(host)]).toEqual([['player8'], own]);
});

test.each([
  [[7, 9, 7], { 0: 3, 1: 1, 2: 3 }],
  [[4, 4, 4], { 0: 2, 1: 2, 2: 2 }],
])('the scores %j give each of a colony its rank', (scores, ranks) => {
  const state = lemmings.setup({ ...BATTLE, map: 'carousel' }, people(6), 1);
  const world = { ...state.play.world, tallies: scores.map((score) => ({ score })) };
  const { standings } = lemmings.outcome({ ...state, play: { ...state.play, world, pace: { due: null } } });
  const view = lemmings.view(state, []);
  expect(standings).toEqual(
    people(6).map(({ seat }) => ({ seat, score: scores[colonyOf(view, seat)], rank: ranks[colonyOf(view, seat)] })),
  );
});

test('a party of twenty is dealt into three battles, which anyone may watch', async () => {
  const { party, host, people: guests, tv } = await gather(20, 'lemmings', { rules: 'battle' });
  await party.start(host);
  await party.pass(2000);
  expect(host.room.tables.map(({ members }) => members.length).sort()).toEqual([6, 7, 7]);
  expect(guests.filter((guest) => sideOf(guest) < 0)).toEqual([]);
  expect(tv.view.lemmings.length).toBeGreaterThan(0);
});
