import { expect, test } from 'vitest';
import { standingsIn, standingsOf } from '../../web-client/seasons/standings.ts';

/** Each round is a game and everyone's points, in the order of `names`. */
const night = (id, names, ...rounds) => ({
  id,
  people: names.map((name) => ({ player: name, name, look: 0 })),
  rounds: rounds.map(([game, ...points]) => ({
    game,
    lines: points.map((own, at) => [at, own, Number(own === 10), 1]),
  })),
});
const ratings = (standings, game) => standings.map(({ byGame }) => byGame.get(game)?.rating);

test('each game has its own points, wins and rating, and equal points share a place', () => {
  const all = standingsOf([night('1', ['Ann', 'Bo'], ['dice', 10, 2]), night('2', ['Bo', 'Ann'], ['cards', 10, 2])]);
  expect(all.map(({ place, points, wins, nights }) => [place, points, wins, nights])).toEqual(
    Array(2).fill([1, 12, 1, 2]),
  );
  expect([ratings(all, 'dice'), ratings(all, 'cards')]).toEqual([
    [1105, 895],
    [895, 1105],
  ]);
  expect(standingsIn(all, 'cards').map(({ name, place, points }) => [name, place, points])).toEqual([
    ['Bo', 1, 10],
    ['Ann', 2, 2],
  ]);
});

test('a team that wins together earns points, and no rating', () => {
  const all = standingsOf([night('1', ['Ann', 'Bo'], ['cave', 8, 8])]);
  expect([all.map(({ points }) => points), ratings(all, 'cave')]).toEqual([
    [8, 8],
    [undefined, undefined],
  ]);
});

test('beating a strong player is worth more than beating a weak one', () => {
  const before = night('1', ['Strong', 'Weak'], ['dice', 10, 2], ['dice', 10, 2]);
  const after = (rival) =>
    standingsOf([before, night('2', ['New', rival], ['dice', 10, 2])]).find(({ name }) => name === 'New');
  const [overStrong, overWeak] = ratings([after('Strong'), after('Weak')], 'dice');
  expect(overStrong).toBeGreaterThan(overWeak);
});

test('in a room of 150 with five places, every winner gains and everyone who came last loses', () => {
  const names = Array.from({ length: 150 }, (_, at) => `Guest ${at}`);
  const all = ratings(standingsOf([night('1', names, ['dice', ...names.map((_, at) => 2 + 2 * (at % 5))])]), 'dice');
  expect(Math.min(...all.slice(0, 30))).toBeGreaterThan(1020);
  expect(Math.max(...all.slice(-30))).toBeLessThan(980);
});
