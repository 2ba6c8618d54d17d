import { expect, test } from 'vitest';
import { flaskInReach } from '../../../../../web-client/games/wumpus/state/oil.ts';
import { descentOf, round, viewOf } from '../../../../shared/games/wumpus/descents.ts';
import { move } from '../../../../shared/games/wumpus/hunts.ts';

const loot = [
  { room: 8, kind: 'arrows', amount: 1 },
  { room: 20, kind: 'oil', amount: 3 },
  { room: 3, kind: 'oil', amount: 3 },
];

test('the nearest flask is in reach while the oil lasts to it', () => {
  const flasks = [5, 2, 1].map((oil) => flaskInReach(viewOf(descentOf({ loot, oil })), 1));
  expect(flasks).toEqual([{ room: 3, steps: 2 }, { room: 3, steps: 2 }, undefined]);
  const arrived = round(round(descentOf({ loot, oil: 2 }), move(2)), move(3));
  expect(arrived.hunt).toMatchObject({ result: null, descent: { oil: 3 } });
});

test('the way to a flask goes round a pit that has been found', () => {
  const match = round(descentOf({ loot, pit: [2], oil: 5 }), move(2));
  expect(flaskInReach(viewOf(match), 1)).toEqual({ room: 3, steps: 3 });
});
