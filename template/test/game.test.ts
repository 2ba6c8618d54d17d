import { checkGame, checkSecret, Party } from 'lantern-arcade/testing';
import { expect, test } from 'vitest';
import game from '../src/game.ts';

test('a number scores only if nobody else has picked it', async () => {
  const { party, host, guests } = await Party.of(game, {}, 'Bo', 'Cy');
  await party.start(host);
  await host.play({ pick: 8 });
  for (const guest of guests) await guest.play({ pick: 9 });
  expect(host.view.players.map(({ score }) => score)).toEqual([8, 0, 0]);
});

test('the round goes on at the deadline, without whoever has not picked', async () => {
  const { party, host } = await Party.of(game, { seconds: 10 }, 'Bo');
  await party.start(host);
  await host.play({ pick: 1 });
  expect(await host.play({ pick: 2 })).toBe('already-picked');
  await party.pass(9999);
  expect(host.view.stage).toBe('picking');
  await party.pass(1);
  expect(host.view.stage).toBe('showing');
});

// Two matches are played, which differ only in the host's pick. Everyone else must be sent the same in both.
test('a pick is secret until all have picked', () =>
  checkSecret(game, {
    names: ['Bo'],
    knownTo: ['player1'],
    play: ({ host }, twin) => host.play({ pick: twin === 0 ? 1 : 9 }),
  }));

test('matches are repeatable, can be stored and never stall, with people coming and going', () => checkGame(game));
