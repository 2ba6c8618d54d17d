import { expect, test } from 'vitest';
import { hangmanWith } from '../../../../shared/games/hangman/game.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

const WORDS = 'ant bee cat dog eel fox gnu hen ibis jay kiwi lark mole newt'.split(' ');
const hangman = hangmanWith({ en: { animals: WORDS.map((word) => word.toUpperCase()) } });
const { plan, rate, status, cover, report } = hangman.tables;

const person = (number, holder = `m${number}`) => ({ seat: `player${number}`, kind: 'person', away: false, holder });
const begin = (options, people, seed = 1, roundSeed = 7) =>
  hangman.setup(
    hangman.options.parse(options),
    [1, 2, 3].slice(0, people).map((number) => person(number)),
    seed,
    [],
    roundSeed,
  );
const expire = (match) => hangman.tick(match, hangman.next(match).wakeAt);

/** Each guess is a seat's number, a letter or a word, and the time. */
function guessed(first, ...guesses) {
  return guesses.reduce((match, [number, text, now = 0]) => {
    const input = text.length > 1 ? { type: 'guess', word: text } : { type: 'guess', letter: text };
    const next = hangman.act(match, `player${number}`, input, now);
    if (next instanceof Refusal) throw new Error(next.code);
    return next;
  }, first);
}

/** Every state of a match of random guesses, timeouts, and people who come and go. */
function playAtRandom(first, seed) {
  const random = Random.fromSeed(seed);
  const states = [first];
  for (let match = first; !hangman.outcome(match); states.push(match)) {
    const { waitingFor } = hangman.next(match);
    const roll = random.below(12);
    if (roll === 0) match = hangman.reseat(match, [person(1), person(2, `m${states.length}`)], match.since);
    else if (roll === 1 || waitingFor.length === 0) match = expire(match);
    else {
      const input = roll === 2 ? { word: match.word } : { letter: random.pick([...'abcdefghijklmnopqrstuvwxyz']) };
      const next = hangman.act(match, random.pick(waitingFor), { type: 'guess', ...input }, match.since);
      match = next instanceof Refusal ? match : next;
    }
  }
  return states;
}

test.each([
  ['race', 'people', true],
  ['together', 'people', true],
  ['setter', 'seats', false],
])('%s ranks %s', (mode, ranking, samePuzzle) => {
  expect(plan(hangman.options.parse({ mode, words: ['casa'] }))).toMatchObject({ ranking, samePuzzle });
});

test('a party of any size plays a sprint', () => {
  expect([1, 6, 12].map((people) => hangman.forParty(people).mode)).toEqual(['sprint', 'sprint', 'sprint']);
});

test.each(['race', 'together'])('the tables of a round have the same words however they play: %s', (mode) => {
  const wordsAt = (seed, roundSeed) => [
    ...new Set(playAtRandom(begin({ mode }, 1 + (seed % 3), seed, roundSeed), seed).map(({ word }) => word)),
  ];
  const words = wordsAt(1, 7);
  expect(words).toHaveLength(5);
  for (let seed = 2; seed < 10; seed++) expect(wordsAt(seed, 7)).toEqual(words);
  expect(wordsAt(1, 8)).not.toEqual(words);
  expect(hangman.remember(begin({ mode }, 1))).toEqual(words);
});

test('tables with setters draw their own words', () => {
  expect(new Set([1, 2, 3, 4].map((seed) => begin({ mode: 'setter' }, 1, seed).word)).size).toBeGreaterThan(1);
});

test('a lone player has a deadline only if there are other tables', () => {
  const alone = hangman.setup(hangman.options.parse({ mode: 'race' }), [person(1)], 1);
  expect([alone, begin({ mode: 'race' }, 1)].map((match) => hangman.next(match).wakeAt)).toEqual([undefined, 100_000]);
});

test('racers are rated by words and time, whatever their place at the table', () => {
  const race = (people) => begin({ mode: 'race', words: ['casa'], rounds: 2 }, people);
  const second = guessed(race(2), [2, 'casa', 1000], [1, 'casa', 3000]);
  const first = guessed(race(1), [1, 'casa', 3000]);
  for (const match of [first, second]) expect(rate(match, 'player1', 0)).toEqual({ score: 1, order: [1, -3000] });
  // The next word begins at 7 s.
  const both = guessed(expire(second), [1, 'casa', 9000]);
  expect(rate(both, 'player1', 0)).toEqual({ score: 2, order: [2, -5000] });
  expect([race(2), second, both, expire(both)].map((match) => status(match).progress)).toEqual([0, 0.5, 0.75, 1]);
});

test('a table’s progress moves with each quarter of the word that a racer finds', () => {
  const match = begin({ mode: 'race', words: ['casa'], rounds: 1 }, 2);
  const after = (...guesses) => status(guessed(match, ...guesses)).progress;
  expect([after([1, 'z']), after([1, 'c']), after([1, 'c'], [2, 'a'])]).toEqual([0, 1 / 8, 3 / 8]);
});

test('together, players are rated by their points, and all share the word', () => {
  const match = guessed(begin({ words: ['casa'] }, 3), [1, 'a'], [2, 'casa']);
  const seats = ['player1', 'player2', 'player3'];
  expect(seats.map((seat) => rate(match, seat, 0))).toEqual([20, 50, 0].map((score) => ({ score, order: [score] })));
  expect(seats.map((seat) => report(match, seat))).toEqual(Array(3).fill({ solved: ['CASA'], missed: [] }));
});

test('a word is reported once, when it has ended for that racer', () => {
  const misses = [...'bdefgh'].map((letter) => [2, letter]);
  const match = guessed(begin({ mode: 'race', words: ['casa'] }, 3), [1, 'casa'], ...misses, [3, 'a']);
  const reports = (state) => [1, 2, 3].map((number) => report(state, `player${number}`));
  const [solved, missed] = [
    { solved: ['CASA'], missed: [] },
    { solved: [], missed: ['CASA'] },
  ];
  expect(reports(match)).toEqual([solved, missed, { solved: [], missed: [] }]);
  expect(reports(expire(match))).toEqual([solved, missed, missed]);
});

test('words and time follow a person to another seat, and are not left to the next in theirs', () => {
  const before = guessed(begin({ mode: 'race', words: ['casa'] }, 2), [1, 'casa', 2000]);
  const roster = [person(1, 'new'), person(2), person(3, 'm1')];
  const moved = expire(hangman.reseat(before, roster, 3000, { player3: hangman.progress(before, 'player1') }));
  expect(report(moved, 'player3')).toEqual({ solved: ['CASA'], missed: [] });
  expect(rate(moved, 'player3', 0).order).toEqual([1, -2000]);
  expect(report(moved, 'player1').solved).toEqual([]);
});

test('tables that are equally far on with different words have the same cover', () => {
  const race = (word, ...guesses) => cover(guessed(begin({ mode: 'race', words: [word] }, 2), ...guesses));
  const covered = race('casa', [1, 'casa'], [2, 'a'], [2, 'x']);
  expect(race('mississi', [1, 'mississi'], [2, 's'], [2, 'q'])).toEqual(covered);
  expect(covered.players.map(({ progress }) => progress)).toEqual([
    { found: 4, parts: 0, fate: 'solved', place: 1 },
    { found: 2, parts: 1, fate: null, place: null },
  ]);
});

test.each(['race', 'together'])('no cover of a %s has a letter, a guess, a word or its length', (mode) => {
  for (const match of [1, 2, 3].flatMap((seed) => playAtRandom(begin({ mode }, 3), seed))) {
    const { alphabet, ...rest } = cover(match);
    expect(rest).toMatchObject({ covered: true, masked: '', letters: 4 });
    expect(JSON.stringify(Object.values(rest))).not.toMatch(/[A-Z]/);
  }
});
