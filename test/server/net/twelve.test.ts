import { expect, test } from 'vitest';
import { serve } from '../../support/site.ts';
import { SocketClient } from '../../support/socket-client.ts';

const INPUTS = {
  pacman: { type: 'steer', direction: 'left' },
  wumpus: { type: 'mark', room: 1, mark: 'safe' },
  lemmings: { type: 'pause' },
  hangman: { type: 'guess', letter: 'e' },
};

test.each([
  ['pacman', true, 6],
  ['wumpus', true, 4],
  ['lemmings', true, 4],
  ['hangman', true, 12],
  ...Object.keys(INPUTS).map((game) => [game, false, 12]),
])('a party of twelve all have a seat in %s with tables %s, and can all play', async (game, tables, size) => {
  const server = await serve();
  const code = await server.openParty();
  const people = [];
  while (people.length < 12)
    people.push(await SocketClient.join(server, code, {}, { binary: people.length % 2 === 0 }));
  const [host] = people;
  host.send({ type: 'settings', settings: { tables } });
  host.send({ type: 'choose', game });
  host.send({ type: 'start' });
  for (const person of people) {
    await person.until(() => person.room.card);
    person.send({ type: 'ready' });
  }
  for (const person of people) {
    await person.until(() => person.room.phase === 'playing' && person.view);
    person.send({ type: 'input', seat: person.seats[0], input: INPUTS[game] });
    await person.sync();
  }
  const seats = people.map((_, index) => `player${(index % size) + 1}`);
  expect(people.flatMap((person) => person.seats).sort()).toEqual(seats.sort());
  expect(people.flatMap((person) => person.all('error'))).toEqual([]);
});
