import { expect, test } from 'vitest';
import { isSameRound } from '../../../client/same-round.ts';
import { scoredTablesOf } from '../../../web-client/tables/scored-tables.ts';
import { whereaboutsOf } from '../../../web-client/tables/whereabouts.ts';

const TABLES = [
  { id: 1, members: ['playing'] },
  { id: 2, members: ['done'], over: true },
  { id: 3, members: ['friendly'], friendly: true },
];
const MEMBERS = ['playing', 'done', 'friendly', 'idle', 'teacher'].map((id) => ({ id, role: 'player' }));
const ROOM = { tables: TABLES, members: MEMBERS, host: 'teacher', settings: { hostPlays: false } };

test.each([
  ['playing', 1, 'round', 'playing', undefined],
  ['done', 2, 'round', 'finished', 'friendly'],
  ['done', 1, 'round', 'watching', 'friendly'],
  ['idle', 1, 'round', 'watching', 'play'],
  ['teacher', 1, 'round', 'watching', undefined],
  ['idle', 9, 'round', 'watching', 'play'],
  ['done', 2, 'arena', 'finished', undefined],
  ['done', 1, 'arena', 'watching', 'play'],
  ['idle', 1, 'final', 'watching', 'friendly'],
])('%s, shown table %i of a %s, is %s and is offered %s', (me, table, kind, doing, offer) => {
  expect(whereaboutsOf({ ...ROOM, table }, { kind }, me)).toMatchObject({ doing, offer });
});

test('a finalist and a host who does not play are not asked to back anyone', () => {
  const final = { kind: 'final', backing: { left: 1000, backers: {} } };
  const asked = MEMBERS.filter(({ id }) => whereaboutsOf(ROOM, final, id).mayBack);
  expect(asked.map(({ id }) => id)).toEqual(['done', 'friendly', 'idle']);
});

test('a finished table keeps its people after they have moved on', () => {
  const tables = [TABLES[0], { id: 3, members: ['done'], friendly: true }];
  const finished = [{ id: 2, members: ['done'] }];
  expect(scoredTablesOf({ tables, round: { kind: 'round', finished } })).toEqual(TABLES.slice(0, 2));
});

const round = (fields = {}, number = 1) => ({ round: { kind: 'round', ...fields }, schedule: { round: number } });

test.each([
  [round(), round({ points: {} }), true],
  [round({ points: {} }), round(), false],
  [round(), round({}, 2), false],
  [round(), round({ kind: 'final' }), false],
  [round(), {}, false],
])('%j and %j are one round: %s', (before, after, same) => {
  expect(isSameRound(before, after)).toBe(same);
});
