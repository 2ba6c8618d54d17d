import { expect, test } from 'vitest';
import { Party } from '../../support/party.ts';

const THREE_HOMES = '#######\n#Po.HHH\n#######';

test('each game keeps its options, private ones too, while others are looked at and across a crash', async () => {
  const { party, host } = await Party.of('hangman', { words: ['moth', 'wick'], rounds: 2 });
  await host.send({ type: 'choose', game: 'pacman', options: { maze: THREE_HOMES } });
  await host.send({ type: 'choose', game: 'wumpus' });
  await party.crash();
  const ann = await party.rejoin(host);
  await ann.send({ type: 'choose', game: 'hangman' });
  expect([ann.room.options.rounds, ann.room.lobby.preview]).toEqual([2, { words: 2, ownList: true }]);
  await ann.send({ type: 'choose', game: 'pacman' });
  expect(ann.room.lobby.preview.ghosts).toHaveLength(3);
  await ann.send({ type: 'choose', game: 'hangman', options: {} });
  expect(ann.room.lobby.preview.ownList).toBe(false);
});

test.each(['hangman', 'wumpus'])('a vote held in the lobby of %s opens Hangman as the host set it', async (game) => {
  const { host } = await Party.of('hangman', { language: 'ru' });
  await host.send({ type: 'choose', game });
  await host.send({ type: 'poll' });
  await host.send({ type: 'vote', game: 'hangman' });
  expect([host.room.game, host.room.options.language]).toEqual(['hangman', 'ru']);
});

test.each([
  ['fr', 'fr'],
  ['ja', 'en'],
  [undefined, 'en'],
])('for a host whose language is %s, Hangman opens in %s', async (language, opened) => {
  const party = await Party.open();
  const host = await party.join('Ann', { token: party.hostToken, language });
  await party.join('Bo', { language: 'ru' });
  await host.send({ type: 'choose', game: 'hangman' });
  expect(host.room.options.language).toBe(opened);
});

test('three who share a keyboard keep their seats and keys when the rules change, and change back', async () => {
  const { host } = await Party.of('pacman');
  for (const [seat, keys] of [
    ['pacman', 'arrows'],
    ['ghost1', 'wasd'],
    ['ghost2', 'ijkl'],
  ])
    await host.send({ type: 'sit', seat, keys });
  for (const rules of ['versus', 'lab']) {
    await host.send({ type: 'configure', options: { rules } });
    expect(host.seats.map((seat) => host.seat(seat).keys)).toEqual(['arrows', 'wasd', 'ijkl']);
  }
});

test('an option that makes a change unplayable is adjusted, and the lobby says so until the next change', async () => {
  const { host } = await Party.of('pacman', { ghosts: 5 });
  for (const options of [{ rules: 'versus' }, { maze: THREE_HOMES }, { rules: 'lab' }]) {
    expect(await host.send({ type: 'configure', options })).toBeUndefined();
  }
  expect([host.room.options.ghosts, host.room.lobby.adjusted]).toEqual([3, ['ghosts']]);
  expect(await host.send({ type: 'configure', options: { ghosts: 4 } })).toBe('too-many-ghosts');
  await host.send({ type: 'configure', options: { ghosts: 0 } });
  expect(host.room.lobby.adjusted).toBeUndefined();
  await host.send({ type: 'configure', options: { rules: 'arcade' } });
  expect([host.room.options.ghosts, host.room.lobby.adjusted]).toEqual([1, ['ghosts']]);
});

test('a placed bot that the new options lack gives way to the seat’s default, if it has one', async () => {
  const { host } = await Party.of('wumpus');
  await host.send({ type: 'bot', seat: 'player2', bot: 'tracker' });
  await host.send({ type: 'configure', options: { variant: 'descent' } });
  expect(host.seat('player2').bot).toBe('planner');
});
