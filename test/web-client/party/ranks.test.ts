import { expect, test } from 'vitest';
import { excerptOf, firstNames, ranksOf, rowsOf } from '../../../web-client/party/ranks.ts';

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

const rows = rowsOf([...'abcdefghijklmnop'].map((member, index) => ({ member, points: 20 - index })));

test.each([
  ['a', 'abcdefgh'],
  ['f', 'abcdefgh'],
  ['g', 'abcefghi'],
  ['k', 'abcijklm'],
  ['p', 'abcnop'],
  ['someone who has not scored', 'abcdefgh'],
])('of sixteen scores, %s is shown %s', (member, expected) => {
  expect(
    excerptOf(rows, member, 8)
      .map((row) => row.member)
      .join(''),
  ).toBe(expected);
});

test.each([
  ['abc', 'c', 'abc'],
  ['abcde', 'e', 'eab'],
  ['abcde', 'z', 'abc'],
])('of a tie between %s, %s is shown %s', (members, own, expected) => {
  expect(firstNames([...members], 3, own).join('')).toBe(expected);
});
