import { expect, test } from 'vitest';
import { ranksOf } from '../../../web-client/party/ranks.ts';

test.each([
  [[8, 8, 8, 8, 8], ['1: abcde']],
  [
    [10, 6, 6, 6, 2],
    ['1: a', '2: bcd', '5: e'],
  ],
  [[], []],
])('points of %j rank as %j', (points, expected) => {
  const ranks = ranksOf(points.map((each, index) => ({ member: 'abcde'[index], points: each })));
  expect(ranks.map(({ place, members }) => `${place}: ${members.join('')}`)).toEqual(expected);
});
