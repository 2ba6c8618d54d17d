import { expect, test } from 'vitest';
import { Random } from '../../shared/random.ts';

const draws = (random) => Array.from({ length: 8 }, () => random.below(1000));

test('a generator that is stored as JSON carries on as it would have', () => {
  const random = Random.fromSeed(7);
  random.fraction();
  const stored = JSON.parse(JSON.stringify(random.state));
  expect(draws(new Random(stored))).toEqual(draws(random));
});

test('every bit of a seed counts', () => {
  const runs = [1, 2, 1 + 2 ** 32, 1 + 2 ** 52].map((seed) => draws(Random.fromSeed(seed)).join());
  expect(new Set(runs).size).toBe(4);
});

test('each order of a shuffle is equally likely, from neighbouring seeds too', () => {
  const counts = {};
  for (let seed = 0; seed < 12_000; seed++) {
    const order = Random.fromSeed(seed).shuffled(['a', 'b', 'c']).join('');
    counts[order] = (counts[order] ?? 0) + 1;
  }
  expect(Object.keys(counts)).toHaveLength(6);
  for (const count of Object.values(counts)) expect(Math.abs(count - 2000)).toBeLessThan(160);
});
