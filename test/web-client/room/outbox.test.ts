import { expect, test } from 'vitest';
import { Outbox } from '../../../web-client/room/outbox.ts';

const LOBBY = { game: 'pacman', lobby: {} };
const POLL = { ...LOBBY, poll: {} };
const cardOf = (number) => ({ game: 'pacman', card: {}, match: { number } });
const finalWith = (left) => ({ game: 'pacman', round: { backing: { left } } });
const chat = (text) => ({ type: 'chat', text });

test.each([
  ['rename', LOBBY, cardOf(1), true],
  ['settings', LOBBY, cardOf(1), true],
  ['vote', POLL, POLL, true],
  ['vote', POLL, LOBBY, false],
  ['ready', cardOf(1), cardOf(1), true],
  ['ready', cardOf(1), cardOf(2), false],
  ['configure', LOBBY, LOBBY, true],
  ['configure', LOBBY, { ...LOBBY, game: 'wumpus' }, false],
  ['back', finalWith(9000), finalWith(4000), true],
  ['back', finalWith(9000), finalWith(0), false],
  ['input', cardOf(1), cardOf(1), false],
  ['stop', cardOf(1), cardOf(1), false],
])('%s, sent in %j and back in %j, is sent again: %s', (type, before, after, again) => {
  const outbox = new Outbox();
  outbox.add({ type }, before, 0);
  outbox.reconnected();
  expect([outbox.take(after, false, 60_000), outbox.take(after, true, 60_000)]).toEqual([again ? [{ type }] : [], []]);
});

test('a message is forgotten once the server has been heard well after it', () => {
  const outbox = new Outbox();
  outbox.add(chat('old'), LOBBY, 0);
  outbox.add(chat('recent'), LOBBY, 2000);
  outbox.take(LOBBY, true, 2100);
  outbox.reconnected();
  expect(outbox.take(LOBBY, true, 9000)).toEqual([chat('recent')]);
});

test('options that the server has refused are not sent again', () => {
  const outbox = new Outbox();
  const ghosts = { type: 'configure', options: { ghosts: 1 } };
  outbox.add({ type: 'configure', options: { maze: 'K' } }, LOBBY, 0);
  outbox.refused();
  outbox.add(ghosts, LOBBY, 100);
  outbox.reconnected();
  expect(outbox.take(LOBBY, true, 9000)).toEqual([ghosts]);
});

test('a line that the history shows to have arrived is not said twice', () => {
  const outbox = new Outbox();
  for (const text of [' got  there', 'lost']) outbox.add(chat(text), LOBBY, 0);
  outbox.reconnected();
  expect(outbox.take(LOBBY, false, 5000)).toEqual([]);
  outbox.said('got there');
  expect(outbox.take(LOBBY, true, 5000)).toEqual([chat('lost')]);
});
