import { expect, test } from 'vitest';
import { Party } from '../../../library/testing/index.ts';
import { bluff, counting, gameOf, tug } from '../../support/small-games.ts';

test('guests play, are refused, and have a bot stand in', async () => {
  const { party, host, guests } = await Party.of(gameOf(counting), { goal: 4 }, 'Bo');
  expect([host.view, host.seats, guests[0].seats]).toEqual([null, ['player1'], ['player2']]);
  await party.start(host);
  expect([await guests[0].play(1), await host.play(9), await host.play(1)]).toEqual([
    'not-your-turn',
    'bad-input',
    undefined,
  ]);
  await guests[0].drop();
  await expect(guests[0].play(1)).rejects.toThrow('party.rejoin');
  await party.pass(900);
  expect([host.view.said.length, (await party.rejoin(guests[0])).view]).toEqual([2, host.view]);
});

test('a real-time match runs from the end of its countdown', async () => {
  const { party, host } = await Party.of(gameOf(tug));
  await party.start(host);
  await party.pass(1000);
  expect(host.view.at).toBe(1000);
});

test('a match goes on after a crash', async () => {
  const { party, host } = await Party.of(gameOf(counting), {}, 'Bo');
  await party.start(host);
  await host.play(2);
  await party.crash();
  expect((await party.rejoin(host)).view.total).toBe(2);
});

test('a big screen that rejoins is the same member', async () => {
  const { party } = await Party.of(gameOf(counting));
  const screen = await party.join('', { role: 'display' });
  await party.crash();
  expect((await party.rejoin(screen)).id).toBe(screen.id);
});

test('the seed decides the match', async () => {
  const dieFor = async (seed) => {
    const { party, host } = await Party.open(gameOf(bluff), { seed });
    await party.start(host);
    return host.view.dice[0];
  };
  const dice = await Promise.all([1, 2, 3, 4].map(dieFor));
  expect(await Promise.all([1, 2, 3, 4].map(dieFor))).toEqual(dice);
  expect(new Set(dice).size).toBeGreaterThan(1);
});

test.each(['seats', 'setup', 'act'])(
  'a throw in %s rejects the call at hand with the game’s own error',
  async (name) => {
    const error = new Error('A fault.');
    const fail = () => {
      throw error;
    };
    const play = async () => {
      const { party, host } = await Party.of(gameOf(counting, { [name]: fail }));
      await party.start(host);
      await host.play(1);
    };
    await expect(play()).rejects.toBe(error);
  },
);

test('ticks that never move on reject, and do not hang', async () => {
  const { party, host } = await Party.of(gameOf(tug, { tick: (state) => state }));
  await party.start(host);
  await expect(party.pass(1000)).rejects.toThrow('Time cannot pass');
});

test('mistakes are explained', async () => {
  await expect(Party.of('hangman')).rejects.toThrow('what register');
  await expect(Party.of(gameOf(counting), { goal: 'far' })).rejects.toThrow('These options were refused');
  const { party, guests } = await Party.of(gameOf(counting), {}, 'Bo', 'Cy');
  await expect(party.start()).rejects.toThrow('Give the host');
  await expect(party.start(guests[0])).rejects.toThrow('host-only');
  await expect(party.pass()).rejects.toThrow('milliseconds');
  await expect(guests[1].play(1)).rejects.toThrow('no seat');
  await expect(guests[0].send({ type: 'dance' })).rejects.toThrow('not a message');
});
