import { expect, test } from 'vitest';
import { gather } from '../../support/tables.ts';

const RIGHT = { type: 'walk', x: 1, y: 0 };

test('a walk reaches only big screens, and only in the lobby', async () => {
  const { tv, host, people, start } = await gather(2, 'hangman');
  await people[1].send({ ...RIGHT, jump: true, member: host.id });
  expect(tv.all('walk')).toEqual([{ ...RIGHT, jump: true, member: people[1].id }]);
  await start();
  expect(await people[1].send(RIGHT)).toBeUndefined();
  expect([tv, ...people].map((one) => one.all('walk').length)).toEqual([1, 0, 0]);
});

test('a big screen, and someone who is muted, cannot walk', async () => {
  const { tv, host, people } = await gather(2, 'hangman');
  await host.send({ type: 'mute', member: people[1].id });
  expect([await people[1].send(RIGHT), await tv.send(RIGHT)]).toEqual(['muted', 'display-only']);
  expect(tv.all('walk')).toEqual([]);
});
