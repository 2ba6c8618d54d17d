import { expect, test } from 'vitest';
import { packSteer } from '../../../../shared/games/pacman/packed-steer.ts';
import { gather } from '../../../support/tables.ts';

test('at every table and in every deal, a packed steer moves the sender’s own piece', async () => {
  const { party, host, people, start, tables } = await gather(
    14,
    'pacman',
    { rules: 'versus', maze: 'citadel' },
    { tables: true },
  );
  for (const deal of [100, 200]) {
    await start();
    expect(tables().length).toBeGreaterThan(1);
    for (const [index, person] of people.entries()) {
      const seat = person.room.seats.findIndex(({ member }) => member === person.id);
      const input = packSteer({ type: 'steer', direction: 'left', seq: deal + index, at: 0 });
      person.submit({ type: 'input', seat, input });
    }
    await party.pass(3000);
    const acks = people.map(({ view, seats }) => view.actors.find(({ seat }) => seat === seats[0]).ack);
    expect(acks).toEqual(people.map((_, index) => deal + index));
    await host.send({ type: 'stop' });
  }
});
