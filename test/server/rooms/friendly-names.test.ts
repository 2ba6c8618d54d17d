import { expect, test } from 'vitest';
import { friendlyName } from '../../../server/rooms/state/friendly-names.ts';
import { LANGUAGE_NAMES } from '../../../shared/languages.ts';
import { LIMITS } from '../../../shared/limits.ts';
import { Random } from '../../../shared/random.ts';

function giveOut(language, count) {
  const [random, names] = [Random.fromSeed(1), new Set<string>()];
  for (let given = 0; given < count; given++) names.add(friendlyName(random, language, (name) => names.has(name)));
  return [...names];
}

test.each(Object.keys(LANGUAGE_NAMES))('%s has 480 names of two words, and then numbers them', (language) => {
  const names = giveOut(language, 500);
  expect(names).toHaveLength(500);
  expect(names.slice(0, 480).filter((name) => !/^\p{Lu}\p{Ll}+ \p{Lu}\p{Ll}+$/u.test(name))).toEqual([]);
  expect(names.slice(480).filter((name) => !name.endsWith(' 2'))).toEqual([]);
  expect(Math.max(...names.slice(0, 480).map((name) => `${name} 2`.length))).toBeLessThanOrEqual(LIMITS.nameLength);
});

test.each([
  ['en', 'Wise Otter', 'Otter Wise'],
  ['es', 'Nutria Sabia', 'Nutria Sabio'],
  ['ca', 'Drac Savi', 'Drac Sàvia'],
  ['fr', 'Loutre Joyeuse', 'Loutre Joyeux'],
  ['pt', 'Lontra Sábia', 'Lontra Sábio'],
  ['ru', 'Мудрая Рысь', 'Мудрый Рысь'],
])('%s has "%s", and not "%s"', (language, right, wrong) => {
  expect(giveOut(language, 480).filter((name) => name === right || name === wrong)).toEqual([right]);
});
