import { expect, test } from 'vitest';
import { readLibrary } from '../../../../server/games/hangman/word-lists.ts';
import { hangmanWith } from '../../../../shared/games/hangman/game.ts';
import { withoutWord } from '../../../../shared/games/hangman/hints.ts';
import { SHOWN_MS } from '../../../../shared/games/hangman/rounds.ts';
import { MODES } from '../../../../shared/games/hangman/view.ts';
import { Party } from '../../../support/party.ts';

const CLUES = { MOTH: 'Flies at lamps', HERON: 'Wades slowly', KETTLE: 'Boils water' };
const CATEGORIES = { MOTH: 'Insects', HERON: 'Waders', KETTLE: 'Kitchenware' };
const OPTIONS = { words: Object.keys(CLUES), hints: { clues: CLUES, categories: CATEGORIES }, rounds: 3 };

const hangman = hangmanWith(readLibrary());
const roster = ['player1', 'player2'].map((seat) => ({ seat, kind: 'person', away: false }));
const start = (options) => hangman.setup(hangman.options.parse({ ...OPTIONS, ...options }), roster, 1);

test.each(MODES)('in %s each word comes with its own clue and category, and nothing of a later word', async (mode) => {
  const { party, host } = await Party.of('hangman', { ...OPTIONS, mode });
  expect(JSON.stringify(host.room)).not.toMatch(/hints|Wade/);
  await party.start(host);
  const left = new Set(OPTIONS.words);
  while (left.size > 0) {
    const word = OPTIONS.words.find(({ length }) => length === host.view.letters);
    expect(host.view).toMatchObject({ clue: CLUES[word], category: CATEGORIES[word], word: null });
    expect(left.delete(word)).toBe(true);
    const secrets = [word, ...[...left].flatMap((later) => [later, CLUES[later], CATEGORIES[later]])];
    for (const secret of secrets) expect(JSON.stringify([host.view, host.room])).not.toContain(secret);
    await host.play({ type: 'guess', word });
    await party.pass(SHOWN_MS);
  }
});

test('a word that a setter types has no clue, even if it is on the list', () => {
  const setting = start({ mode: 'setter' });
  for (const match of [setting, hangman.act(setting, 'player1', { type: 'set', word: 'moth' }, 0)]) {
    expect(JSON.stringify(hangman.view(match, []))).not.toMatch(/Flies|Insects/);
  }
  expect(hangman.view(hangman.act(setting, 'player1', { type: 'set', word: null }, 0), []).clue).toBeDefined();
});

test.each(['together', 'race', 'sprint'])('in %s a covered table shows no clue or category', (mode) => {
  const covered = hangman.tables.cover(start({ mode }));
  expect([covered.clue, covered.category]).toEqual([undefined, null]);
});

test('hints are matched by word in any case, and those of an earlier list are not shown', () => {
  const viewOf = (options) => hangman.view(start(options), []);
  expect(viewOf({ words: ['moth'], hints: { clues: { ' Moth': 'Flies\u001b' } } }).clue).toBe('Flies');
  expect(viewOf({ words: ['otter'] })).not.toHaveProperty('clue');
  expect(viewOf({ words: undefined })).not.toHaveProperty('clue');
});

test('only the first bad clue is reported', () => {
  const clues = { A: 'fine', B: 'x'.repeat(121), C: 7 };
  const { issues } = hangman.options.safeParse({ hints: { clues } }).error;
  expect(issues.map(({ path }) => path)).toEqual([['hints', 'clues', 'B']]);
});

test.each([
  ['KETTLE', 'A Kettle boils; kettles whistle', 'A … boils; …s whistle'],
  ['HÉRON', 'Le heron pêche', 'Le … pêche'],
  ['COEUR', 'Un cœur bat', 'Un … bat'],
  ['ДОРОГА', 'Длинная доро́га', 'Длинная …'],
  ['ICE CREAM', 'Ice-cream van', '… van'],
  ['CAT', 'A cat, in this category', 'A …, in this category'],
  ['TAXI', 'taxi', ''],
])('%s is blanked out of "%s"', (word, clue, shown) => {
  expect(withoutWord(clue, word)).toBe(shown);
});
