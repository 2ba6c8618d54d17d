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

test('a game with a secret may not say that it hides nothing', async () => {
  await expect(checkSecret(gameOf(bluff, { hidesNothing: () => true }), ANNS_DIE)).rejects.toThrow('hidesNothing');
});

/** It ticks every 100 ms, and shows nothing unless a test adds to it. */
const ticking = (changes) =>
  gameOf(bluff, {
    next: ({ at = 0 }) => ({ waitingFor: [], wakeAt: at + 100, realTime: false }),
    tick: (state, at) => ({ ...state, at }),
    eyes: () => [],
    view: () => null,
    ...changes,
  });
const A_SECOND = { ...ANNS_DIE, play: ({ party }) => party.pass(1000) };
const glimpse = ({ at, dice }) => (at === 300 ? dice.player1 : 0);
const toBots = (show) => ({ view: (state, eyes) => (eyes.includes('player2') ? show(state) : null) });

test.each([
  ['a bot’s view', toBots(glimpse), /a bot in player2.\nIn twin 0 view is 2/],
  ['the time of a change', toBots(({ at, dice }) => at > 100 * dice.player1), /the time of a change to view/],
  ['a status', { tables: { status: glimpse } }, /tables.status is 2/],
  ['a cover', { tables: { cover: glimpse } }, /tables.cover is 2/],
  ['a rating', { tables: { rate: (state) => ({ score: glimpse(state), order: [] }) } }, /tables.rate.player1.score/],
])('a leak through %s in the midst of a pass is reported', async (_, changes, report) => {
  await expect(checkSecret(ticking(changes), A_SECOND)).rejects.toThrow(report);
});

test('a leak between two inputs that are sent at once is reported', async () => {
  const game = ticking(toBots(({ said, dice }) => (said.player1 === 1 ? dice.player1 : 0)));
  const play = ({ host }) => Promise.all([host.play(1), host.play(2)]);
  await expect(checkSecret(game, { ...ANNS_DIE, play })).rejects.toThrow('a bot in player2');
});

test('the spectator and the big screen watch on after each crash', async () => {
  const play = async ({ party, host, guests: [bo] }) => {
    await party.crash();
    await party.crash();
    await party.rejoin(bo);
    const ann = await party.rejoin(host);
    expect(await ann.play(1)).toBeUndefined();
    expect(ann.room.members.map(({ role }) => role)).toEqual(host.room.members.map(({ role }) => role));
  };
  await checkSecret(gameOf(bluff), { ...ANNS_DIE, play });
  const view = (state, eyes) => bluff.view(state, state.said.player1 && eyes.length === 0 ? PAIR : eyes);
  await expect(checkSecret(gameOf(bluff, { view }), { ...ANNS_DIE, play })).rejects.toThrow('to spectators');
});

test('a seat’s view is asked for only once someone sits there', async () => {
  const game = gameOf(bluff, {
    seats: () => [...bluff.seats(), { id: 'third', required: false, bots: [], standIn: false }],
    view: (state, eyes) => (eyes.includes('third') ? state.dice : null),
  });
  await checkSecret(game, ANNS_DIE);
  const play = async ({ party }) => (await party.join('Cy')).send({ type: 'sit', seat: 'third' });
  await expect(checkSecret(game, { ...ANNS_DIE, play })).rejects.toThrow('to Cy in third');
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
  [
    {
      ...ANNS_DIE,
      play: ({ host }) =>
        host.send({ type: 'remove', member: host.room.members.find(({ role }) => role === 'spectator').id }),
    },
    /put out of the room/,
  ],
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
