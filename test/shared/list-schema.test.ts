import { expect, test } from 'vitest';
import { GAMES } from '../../server/games/built-in.ts';

const bad = Array(16_000).fill(null);

test.each([
  ['hangman', 'options', { words: ['moth', ...bad] }, ['words', 1]],
  ['wumpus', 'input', { type: 'shoot', path: [1, ...bad] }, ['path', 1]],
  ['lemmings', 'input', { type: 'stroke', brush: 'earth', size: 1, continues: false, points: bad }, ['points', 0]],
])('of a long list of bad items, %s reports only the first', (id, schema, value, path) => {
  const { error } = GAMES.find((game) => game.id === id).rules[schema].safeParse(value);
  expect(error.issues.map((issue) => issue.path)).toEqual([path]);
});
