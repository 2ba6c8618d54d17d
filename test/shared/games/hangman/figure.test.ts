import { describe, expect, test, vi } from 'vitest';
import { EMPTY_FIGURE, figureView, guess } from '../../../../shared/games/hangman/figure.ts';
import { readWord, SPELLINGS } from '../../../../shared/games/hangman/languages.ts';
import { Refusal } from '../../../../shared/refusal.ts';

/** Returns the figure's view after the guesses, or the first refusal. A plain string is a letter guess. */
function after(language, typed, ...guesses) {
  let figure = EMPTY_FIGURE;
  for (const tried of guesses) {
    figure = guess(figure, typeof tried === 'string' ? { letter: tried } : tried, language);
    if (figure instanceof Refusal) return figure;
  }
  return figureView(figure, { word: readWord(typed, language), language });
}

describe.each([
  ['NFC', 'NFC'],
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
  ['NFD', 'NFD'],
])('with the word in %s and the guess in %s', (wordForm, guessForm) => {
  test.each([
    ['en', 'café', 'e', '***É'],
    ['en', 'façade', 'c', '**Ç***'],
    ['en', 'piñata', 'n', '**Ñ***'],
    ['en', 'tree', 'É', '**EE'],
    ['pt', 'maçã', 'a', '*A*Ã'],
    ['pt', 'cabeça', 'ç', 'C***Ç*'],
    ['pt', 'avô', 'õ', '**Ô'],
    ['es', 'árbol', 'a', 'Á****'],
    ['es', 'casa', 'á', '*A*A'],
    ['es', 'pingüino', 'u', '****Ü***'],
    ['es', 'niño', 'n', 'N***'],
    ['es', 'niño', 'ñ', '**Ñ*'],
    ['ca', 'col·legi', 'l', '**L·L***'],
    ['ca', 'coŀlegi', 'e', '***·*E**'],
    ['ca', 'calçotet', 'c', 'C**Ç****'],
    ['ca', 'raïm', 'í', '**Ï*'],
    ['fr', 'élève', 'e', 'É*È*E'],
    ['fr', 'garçon', 'c', '***Ç**'],
    ['fr', 'cœur', 'o', '*O***'],
    ['fr', 'tænia', 'e', '**E***'],
    ['ru', 'ёлка', 'е', 'Ё***'],
    ['ru', 'лес', 'Ё', '*Е*'],
    ['ru', 'лейки', 'и', '****И'],
    ['ru', 'лейки', 'й', '**Й**'],
  ])('in %s, %s after %s is %s', (language, word, letter, masked) => {
    expect(after(language, word.normalize(wordForm), letter.normalize(guessForm))).toMatchObject({
      masked,
      misses: [],
    });
  });
});

test('spaces, hyphens and apostrophes show from the start', () => {
  expect(after('fr', ' l’arc-en-ciel  bleu').masked).toBe("*'***-**-**** ****");
});

test('a wrong letter is used and adds a part, and the sixth miss loses', () => {
  expect(after('es', 'casa', 'c', 'X', 's', 'z')).toMatchObject({
    masked: 'C*S*',
    misses: ['X', 'Z'],
    parts: 2,
    fate: null,
  });
  expect(after('es', 'casa', ...'bdefg').fate).toBeNull();
  expect(after('es', 'casa', ...'bdefg', { word: 'cosa' })).toMatchObject({
    parts: 6,
    wrongWords: ['COSA'],
    fate: 'hanged',
  });
});

test.each([
  ['es', 'árbol', [...'arbol']],
  ['es', 'árbol', [{ word: ' Arbol ' }]],
  ['fr', 'coeur', [{ word: 'cœur' }]],
  ['en', 'ice cream', [{ word: 'ice-cream' }]],
])('in %s, %s is solved by %j', (language, word, guesses) => {
  expect(after(language, word, ...guesses)).toMatchObject({ masked: word.toUpperCase(), parts: 0, fate: 'solved' });
});

test.each([
  ['es', ['a', 'Á'], /^A has been tried/],
  ['es', ['x', 'x'], /^X has been tried/],
  ['es', ['7'], /"7" is not a letter/],
  ['es', ['-'], /"-" is not a letter/],
  ['es', ['ç'], /"Ç" is not a letter/],
  ['en', ['ß'], /"ß" is not a letter/],
  ['en', ['д'], /"Д" is not a letter/],
  ['en', ['\u001b'], /U\+001B is not a letter/],
  ['en', [''], /Type a letter/],
  ['en', [' '], /Type a letter/],
  ['en', ['ab'], /more than one letter/],
  ['fr', ['œ'], /more than one letter/],
  ['en', [{ word: 'r2d2' }], /"2" is not a letter/],
  ['en', [{ word: 'cosa' }, { word: 'Cosa' }], /tried already/],
  ['en', [{ word: 'a'.repeat(41) }], /at most 40/],
])('in %s, %j costs nothing and says why', (language, guesses, why) => {
  expect(after(language, 'casa', ...guesses).message).toMatch(why);
});

test.each(Object.entries(SPELLINGS))(
  'the frequencies of %s rank every letter once',
  (_language, { alphabet, byFrequency }) => {
    expect([...byFrequency].sort()).toEqual([...alphabet].sort());
  },
);

test('a huge run of accents is refused without being normalized', () => {
  const normalize = vi.spyOn(String.prototype, 'normalize');
  const { code } = readWord(`a${'\u0301\u0316'.repeat(500)}`, 'fr');
  const { calls } = normalize.mock;
  expect([code, calls.length]).toEqual(['word-too-long', 0]);
  normalize.mockRestore();
});
