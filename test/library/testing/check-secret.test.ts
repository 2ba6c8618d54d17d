import { expect, test } from 'vitest';
import { checkSecret } from '../../../library/testing/index.ts';
import { GAMES } from '../../../server/games/built-in.ts';
import { bluff, gameOf, no, PAIR } from '../../support/small-games.ts';

const ANNS_DIE = {
  names: ['Bo'],
  knownTo: ['player1'],
  alter: (state, twin) => ({ ...state, dice: { ...state.dice, player1: [2, 5][twin] } }),
  play: ({ guests: [bo] }) => bo.play(3),
};
const seeing = (widen) => (state, eyes) => bluff.view(state, eyes === 'all' ? eyes : widen(eyes));

test('a secret that is kept passes', () => checkSecret(gameOf(bluff), ANNS_DIE));

test.each([
  ['a view', { view: seeing(() => PAIR) }, /to Bo in player2.\nIn twin 0 view.dice\[0\] is 2, and in twin 1 it is 5/],
  ['a spectator’s view', { view: seeing((eyes) => (eyes.length ? eyes : PAIR)) }, /to spectators/],
  ['eyes that put two seats together', { eyes: (_state, seats) => (seats.length ? PAIR : []) }, /to Bo/],
  ['a view that only a bot gets', { eyes: () => [], view: seeing((eyes) => (eyes.length ? PAIR : [])) }, /a bot in/],
  [
    'a refusal',
    { act: (state, seat, claim) => (claim > state.dice.player1 ? no('high') : bluff.act(state, seat, claim)) },
    /to Bo/,
  ],
  ['the order of keys', { view: ({ dice }) => (dice.player1 > 3 ? { a: 1, b: 1 } : { b: 1, a: 1 }) }, /the text of/],
  ['a live ranking', { tables: { rate: ({ dice }, seat) => ({ score: dice[seat], order: [] }) } }, /other tables/],
])('a secret that leaks through %s is reported', async (_, changes, report) => {
  await expect(checkSecret(gameOf(bluff, changes), ANNS_DIE)).rejects.toThrow(report);
});

test('a secret may be an input', async () => {
  const settings = { names: ['Bo'], knownTo: ['player1'], play: ({ host }, twin) => host.play(twin) };
  await expect(checkSecret(gameOf(bluff), settings)).rejects.toThrow('view.said.player1 is 0');
  await checkSecret(gameOf(bluff, { view: ({ said }) => Object.keys(said) }), settings);
});

test.each([
  [{ names: ['Bo'] }, /never differ/],
  [{ ...ANNS_DIE, knownTo: ['Ann'] }, /there is no seat "Ann"/],
  [{ ...ANNS_DIE, knownTo: PAIR[0] }, /knownTo: /],
])('a test that would prove nothing is refused (%#)', async (settings, message) => {
  await expect(checkSecret(gameOf(bluff), settings)).rejects.toThrow(message);
});

const hangman = GAMES.find(({ id }) => id === 'hangman');

test.each(['together', 'race', 'sprint'])('Hangman keeps its word in %s', (mode) =>
  checkSecret(hangman, {
    names: ['Bo'],
    options: (twin) => ({ mode, rounds: 1, words: [['meat', 'mate'][twin]] }),
    async play({ party, host, guests: [bo] }) {
      await host.play({ type: 'guess', letter: 'm' });
      await bo.play({ type: 'guess', letter: 'z' });
      await party.pass(3000);
    },
  }),
);

test('Hangman shows a setter’s word to nobody else', () =>
  checkSecret(hangman, {
    names: ['Bo'],
    knownTo: ['player1'],
    options: { mode: 'setter' },
    async play({ host, guests: [bo] }, twin) {
      await host.play({ type: 'set', word: ['moth', 'moss'][twin] });
      await bo.play({ type: 'guess', letter: 'o' });
    },
  }));
