import { expect, test } from 'vitest';
import { earningsOf } from '../../../../server/rooms/party/points.ts';
import { deal, tableCount } from '../../../../server/rooms/tables/deal.ts';
import { placesOf } from '../../../../server/rooms/tables/places.ts';
import { onSeeds } from '../../../properties/seeds.ts';

const entrants = (teams) => teams.map((team, index) => ({ id: `${team}:${index}`, seats: 1, team }));
const sizes = (tables) => tables.map(({ length }) => length);
const teamsAt = (table) => new Set(table.map((id) => id.split(':')[0])).size;

test('everyone is dealt once, at tables that differ by one at most and are not too large', () =>
  onSeeds(200, (random) => {
    const [count, size, teams] = [1 + random.below(150), 1 + random.below(12), 1 + random.below(8)];
    const all = entrants(Array.from({ length: count }, () => random.below(teams)));
    const byTeam = random.below(2) === 0;
    const tables = deal(all, size, byTeam, (one, other) => Number(one.team === other.team));
    expect(tables.flat().sort()).toEqual(all.map(({ id }) => id).sort());
    expect(tables).toHaveLength(tableCount(all, size, byTeam));
    expect(Math.max(...sizes(tables))).toBeLessThanOrEqual(Math.min(size, Math.min(...sizes(tables)) + 1));
  }));

test.each([
  [
    [4, 4],
    [4, 4],
  ],
  [
    [2, 2],
    [2, 2],
  ],
  [
    [7, 8],
    [4, 3, 4, 4],
  ],
  [
    [5, 8],
    [3, 2, 3, 3, 2],
  ],
])('teams of %j sit by themselves at tables of %j', (teams, expected) => {
  const tables = deal(entrants(teams.flatMap((size, team) => Array(size).fill(team))), 4, true, () => 0);
  expect([sizes(tables), tables.map(teamsAt)]).toEqual([expected, expected.map(() => 1)]);
});

test('two people at one keyboard count as two', () => {
  const all = [...entrants([0, 0, 0, 0]), { id: 'pair', seats: 2 }];
  expect(sizes(deal(all, 3, false, () => 0))).toEqual([2, 3]);
});

const result = (table, ranks, orders = []) => ({
  table,
  standings: ranks.map((rank, seat) => ({
    seat,
    rank: Math.abs(rank),
    score: 0,
    member: rank < 0 ? null : `${table}.${seat}`,
  })),
  ratings: Object.fromEntries(
    ranks.map((_, seat) => [`${table}.${seat}`, { score: 0, order: orders[seat] ?? orders[0] }]),
  ),
});
const points = (results, ranking) =>
  [...earningsOf(placesOf(results, ranking)).values()].map((earned) => earned.points);

test.each([2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])(
  'a table of %i is worth six points a head, even with a bot last',
  (size) => {
    const ranks = Array.from({ length: size }, (_, index) => index + 1);
    const own = points([result(1, [...ranks, -size - 1]), result(2, [1, 2])], 'seats').slice(0, size);
    expect(own.reduce((sum, one) => sum + one) / size).toBe(6);
  },
);

test.each([
  [
    'tables',
    [result(1, [1, 1], [[1, -9]]), result(2, [2, 2, 2], [[0]]), result(3, [1], [[1, -3]])],
    [6, 6, 2, 2, 2, 10],
  ],
  ['tables', [result(1, [2, 2], [[0]]), result(2, [2], [[0]])], [4, 4, 4]],
  ['people', [result(1, [1, 2], [[5], [4]]), result(2, [1, 2, 3], [[3], [2], [1]])], [10, 8, 6, 4, 2]],
])('%s are placed across the room', (ranking, results, expected) => {
  expect(points(results, ranking)).toEqual(expected);
});
