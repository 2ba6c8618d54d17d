import { expect, test } from 'vitest';
import { LOOKS } from '../../../shared/protocol.ts';
import { occupantsOf } from '../../../web-client/room/occupants.ts';

const words = { bots: {} };
const member = (id, colour) => ({ id, name: id, colour, away: false });
const seatsOf = (...holders) => holders.map((id, at) => ({ id: `seat${at}`, member: id, bot: id ? null : 'easy' }));

test('three people on one keyboard each have a name and a look', () => {
  const room = { members: [member('Ann', 0), member('Bo', 1)], seats: seatsOf('Ann', 'Ann', null, 'Ann') };
  expect(occupantsOf(room, 'Ann', words).map(({ name, look, mine }) => [name, look, mine])).toEqual([
    ['Ann', 0, true],
    ['Ann (2)', 2, true],
    ['easy', 3, false],
    ['Ann (3)', 4, true],
  ]);
});

test('among sixteen members, no bot has the look of a seated person', () => {
  const members = Array.from({ length: 16 }, (_, at) => member(`m${at}`, at % LOOKS));
  const occupants = occupantsOf({ members, seats: seatsOf('m2', 'm15', null, null, 'm0') }, null, words);
  expect(new Set(occupants.map(({ look }) => look)).size).toBe(5);
});

test('bots keep their names when another takes a leaver’s seat', () => {
  const names = (...holders) =>
    occupantsOf({ members: [member('Ann', 0)], seats: seatsOf(...holders) }, null, words).map(({ name }) => name);
  expect(names('Ann', null, null)).toEqual(['Ann', 'easy 1', 'easy 2']);
  expect(names(null, null, null)).toEqual(['easy 0', 'easy 1', 'easy 2']);
});
