import { expect, test } from 'vitest';
import { readLibrary } from '../../../../server/games/hangman/word-lists.ts';
import { simulate } from '../../../../server/matches/simulation.ts';
import { difficultyOf, expectedMisses } from '../../../../shared/games/hangman/difficulty.ts';
import { hangmanWith } from '../../../../shared/games/hangman/game.ts';
import { LANGUAGES, MODES } from '../../../../shared/games/hangman/view.ts';
import { calloutOf } from '../../../../web-client/games/hangman/ui/callout.ts';
import { Party } from '../../../support/party.ts';
import { gather } from '../../../support/tables.ts';

const library = readLibrary();
const hangman = hangmanWith(library);
const roster = ['player1', 'player2'].map((seat) => ({ seat, kind: 'person', away: false }));
const start = (options, seed = 1, memory?) =>
  hangman.setup(hangman.options.parse({ mode: 'sprint', ...options }), roster, seed, memory);
const wordsOf = ({ sprint }) => sprint.words.map(({ word }) => word);
const inputOf = (tried: string) => ({ type: 'guess', [tried.length > 1 ? 'word' : 'letter']: tried });
const guessed = (match, guesses: string, now = 0, seat = 'player1') =>
  guesses
    .split(' ')
    .filter(Boolean)
    .reduce((state, tried) => hangman.act(state, seat, inputOf(tried), now), match);

test.each([
  ['ESTATE', 1],
  ['STATION', 1],
  ['CAMEL', 4],
  ['JAZZ', 5],
])('%s has difficulty %i', (word, difficulty) => {
  expect(difficultyOf(word, 'en')).toBe(difficulty);
});

test.each(LANGUAGES)('in %s each word is harder than the last, and comes with its category', (language) => {
  for (let seed = 1; seed <= 10; seed++) {
    const { words } = start({ language }, seed).sprint;
    const misses = words.map(({ word }) => expectedMisses(word, language));
    expect(misses).toEqual(misses.toSorted((one, other) => one - other));
    expect(words[4].difficulty - words[0].difficulty).toBeGreaterThanOrEqual(2);
    for (const { word, category } of words) expect(library[language][category]).toContain(word);
  }
});

test('a room has no word twice until it has had them all, and then the oldest first', () => {
  const options = { words: ['estate', 'station', 'rabbit', 'jazz', 'moth'], rounds: 2 };
  const matches = [start(options)];
  while (matches.length < 3) matches.push(start(options, matches.length, hangman.remember(matches.at(-1))));
  const drawn = matches.flatMap(wordsOf);
  expect(new Set(drawn).size).toBe(5);
  expect(wordsOf(matches[2])).toContain(drawn[0]);
});

test('a list that is shorter than the match ends it sooner, and has no category', () => {
  const match = start({ words: ['jazz', 'estate'] });
  expect(wordsOf(match)).toEqual(['ESTATE', 'JAZZ']);
  expect(hangman.view(match, [])).toMatchObject({ rounds: 2, category: null, difficulty: 1, deadline: 40_000 });
});

test.each([
  ['at once', 'estate', 'estate', 0, 180],
  ['halfway through its time', 'estate', 'estate', 20_000, 130],
  ['with two misses', 'estate', 'x y estate', 0, 160],
  ['at the last moment and on the last miss', 'estate', 'x y z q w estate', 40_000, 30],
  ['that is hard', 'jazz', 'j a z', 0, 260],
])('a word solved %s scores', (_, word, guesses, now, points) => {
  const second = guessed(start({ words: [word] }), word, 0, 'player2');
  expect(guessed(second, guesses, now).scores.player1).toBe(points);
});

test('a lone player has a deadline, and gains no speed by stepping away', async () => {
  const { party, host } = await Party.of('hangman', { mode: 'sprint', words: ['estate', 'jazz'] });
  await party.start(host);
  await host.drop();
  const watcher = await party.join('Bo', { role: 'spectator' });
  await party.pass(20_000);
  const back = await party.rejoin(host);
  await party.pass(1000);
  await back.play(inputOf('estate'));
  expect(watcher.view.players[0].score).toBeLessThan(140);
  await party.pass(4000 + 40_000);
  expect(back.room.standings).toMatchObject([{ rank: 1 }]);
});

test('at several tables all have the same words and one ranking by points, and the big screen is given no category', async () => {
  const { party, tv, people, tables, start: begin, settle } = await gather(14, 'hangman');
  expect(tv.room.options.mode).toBe('sprint');
  await begin();
  const [[fast], [slow]] = tables();
  const [{ word }] = party.match.latest.state.sprint.words;
  expect(new Set(people.map(({ view }) => `${view.category} ${view.masked}`)).size).toBe(1);
  await fast.play(inputOf(word));
  await party.pass(10_000);
  await slow.play(inputOf(word));
  await party.pass(2000);
  await settle();
  const [first, second] = tv.last('ranking').rows;
  expect([first.member, second.member, first.score - second.score]).toEqual([fast.id, slow.id, 25]);
  expect(JSON.stringify(tv.messages)).not.toMatch(new RegExp(`${word}|"${fast.view.category}"`));
});

test.each([
  ['', '', [undefined, undefined]],
  ['m o t', 'x y z q w', ['close', 'last-miss']],
  ['moth', 'x y z q w v', ['just-solved', 'out']],
  ['moth', 'moth', ['solved', 'just-solved']],
])('after "%s" and "%s" the big screen calls out %j, also when it is covered', (first, second, callouts) => {
  const match = guessed(guessed(start({ words: ['moth', 'jazz'] }), first), second, 0, 'player2');
  for (const view of [hangman.view(match, []), hangman.tables.cover(match)])
    expect(view.players.map((player) => calloutOf(view, player))).toEqual(callouts);
});

test.each([
  ['sprint', 'l a n t e', 'r', 30_000, []],
  ['sprint', 'l a n t e', 'r', 6250, ['quickest 6.3']],
  ['race', 'n', 'lantern', 30_000, ['bold-guess 5']],
  ['race', 'x y z q w l a n t e', 'r', 30_000, ['last-chance 1']],
  ['race', 'x y z q w', 'v', 1000, []],
])('in a %s, after "%s", "%s" at %i ms makes the feats %j', (mode, earlier, last, now, feats) => {
  const before = guessed(start({ mode, words: ['lantern'] }), earlier);
  const made = hangman.feats(before, guessed(before, last, now), now);
  expect(made.map(({ kind, value, seat }) => seat === 'player1' && `${kind} ${value}`)).toEqual(feats);
});

test('a shared word is the feat of whoever finishes it, or of the setter if nobody does', () => {
  const set = hangman.act(start({ mode: 'setter' }), 'player1', { type: 'set', word: 'lantern' }, 0);
  const before = guessed(set, 'x y z q w', 0, 'player2');
  const featsOf = (last) =>
    hangman.feats(before, guessed(before, last, 0, 'player2'), 0).map(({ kind, seat }) => `${kind} ${seat}`);
  expect(featsOf('v')).toEqual(['stumper player1']);
  expect(featsOf('lantern')).toEqual(['last-chance player2', 'bold-guess player2']);
});

test.each(MODES)('in the demo of %s, letters are tried in that mode', async (mode) => {
  const { options, players, seed, from } = hangman.demo({ mode, language: 'en' });
  const tried = new Set();
  const add = ({ now, state }) => {
    const view = hangman.view(state, ['player1']);
    if (now >= from) tried.add(`${view.mode} ${view.hits} ${view.misses}`);
  };
  const until = from + 10_000;
  await simulate(hangman, { options: hangman.options.parse(options), players, seed, until, recorder: { add } });
  expect([...tried].filter((line) => line.startsWith(mode)).length).toBeGreaterThanOrEqual(3);
});

test('only the view with every secret has each racer’s letters', () => {
  const match = guessed(start({ words: ['moth'] }), 'm x');
  expect(hangman.view(match, 'all').figures.player1).toMatchObject({ masked: 'M***', misses: ['X'] });
  for (const eyes of [[], ['player2']]) expect(hangman.view(match, eyes)).not.toHaveProperty('figures');
});
