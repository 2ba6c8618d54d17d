import { expect, test } from 'vitest';
import { gather, ONE_WORD, pointsOf, solve } from '../../../support/tables.ts';

const NAMES = ['Owls', 'Foxes', 'Moths', 'Hares'];
const teamOf = (person) => person.member(person.id).team;

test('teams are dealt evenly, sit together in a cooperative game, and apart in the others', async () => {
  const { host, people, tables, start } = await gather(16, 'wumpus');
  await host.send({ type: 'teams', names: NAMES });
  await start();
  const mixes = () => tables().map((table) => new Set(table.map(teamOf)).size);
  const dealt = people.map(teamOf);
  expect([mixes(), tables().map(({ length }) => length)]).toEqual([
    [1, 1, 1, 1],
    [4, 4, 4, 4],
  ]);
  await host.send({ type: 'stop' });
  await host.send({ type: 'choose', game: 'pacman' });
  await start();
  expect([mixes(), people.map(teamOf)]).toEqual([[4, 4, 4], dealt]);
});

test.each([
  ['together', [1, 1]],
  ['race', [2, 2]],
])('in Hangman’s mode `%s`, the tables have %j teams', async (mode, mixes) => {
  const { host, tables, start } = await gather(16, 'hangman', { mode });
  await host.send({ type: 'teams', names: NAMES.slice(0, 2) });
  await start();
  expect(tables().map((table) => new Set(table.map(teamOf)).size)).toEqual(mixes);
});

test('a team scores its members’ mean, and keeps those who leave and come back', async () => {
  const { party, host, people, join, start, settle } = await gather(3, 'hangman', ONE_WORD);
  await host.send({ type: 'teams', names: NAMES.slice(0, 2) });
  for (const [index, { id }] of people.entries())
    await host.send({ type: 'team', member: id, team: index === 1 ? 1 : 0 });
  await start();
  await solve([people[1], people[0], people[2]]);
  await people[2].send({ type: 'leave' });
  const [back, late] = [await party.rejoin(people[2]), await join('Late')];
  await settle();
  expect(people.map(({ id }) => pointsOf(host)[id])).toEqual([6, 10, 2]);
  expect([host.room.teams.list, teamOf(back), teamOf(late)]).toEqual([
    [
      { name: 'Owls', points: 4 },
      { name: 'Foxes', points: 10 },
    ],
    0,
    1,
  ]);
});

test('members choose their team only if it is open, and only until they have scored', async () => {
  const { host, people, start, settle } = await gather(2, 'hangman', ONE_WORD);
  const [, bo] = people;
  const change = async () => {
    await settle();
    return bo.send({ type: 'team', team: 1 - teamOf(bo) });
  };
  await host.send({ type: 'teams', names: ['A', 'B'] });
  expect(await change()).toBe('team-fixed');
  await host.send({ type: 'teams', names: ['A', 'B'], open: true });
  expect([await change(), await bo.send({ type: 'team', team: 2 })]).toEqual([undefined, 'no-such-team']);
  for (const team of [0, 1]) expect(await bo.send({ type: 'team', team, member: host.id })).toBe('host-only');
  await start();
  await solve(people);
  expect(await change()).toBe('team-fixed');
});

test.each([
  [['Alone'], 'bad-teams'],
  [['Owls', ' owls '], 'bad-teams'],
  [['Owls', '\u200b'], 'bad-teams'],
  [['Owls', 'x'.repeat(25)], 'name-too-long'],
])('the names %j are refused', async (names, code) => {
  const { host } = await gather(2, 'riddle');
  expect(await host.send({ type: 'teams', names })).toBe(code);
});
