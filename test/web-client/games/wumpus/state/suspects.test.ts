import { expect, test } from 'vitest';
import { wumpus } from '../../../../../shared/games/wumpus/game.ts';
import { VARIANT_NAMES } from '../../../../../shared/games/wumpus/variants.ts';
import { suspectsOf } from '../../../../../web-client/games/wumpus/state/suspects.ts';
import { descentOf, playOut, rosterOf, rounds, viewOf } from '../../../../shared/games/wumpus/descents.ts';
import { move, overSeeds } from '../../../../shared/games/wumpus/hunts.ts';

test.each([
  ['the room just left', {}, [[move(8)]], [7, 9]],
  ['a room with loot', { loot: [{ room: 9, kind: 'oil', amount: 3 }] }, [[move(8)]], [7]],
  ['a room beside one with no warning', {}, [[move(2)], [move(10)], [move(2)], [move(1)], [move(8)]], [7]],
])('a warning of bats in room 8 leaves out %s', (_, cave, walk, rooms) => {
  const match = rounds(descentOf({ team: 'p', bats: [7], ...cave }), ...walk);
  expect(suspectsOf(viewOf(match), 8, 'bats')).toEqual(rooms);
});

test.each(VARIANT_NAMES)('in a %s hunt, no room that holds the hazard is ruled out', (variant) => {
  const options = wumpus.options.parse({ variant, hints: false });
  const wander = ({ hunters }, seat, random) => move(random.pick(hunters.find((one) => one.seat === seat).tunnels));
  const matches = overSeeds(20, (seed) => playOut(wumpus.setup(options, rosterOf('ppp'), seed), wander, seed)).flat();
  const missed = matches.flatMap((match) => {
    const view = viewOf(match);
    return ['pit', 'bats', 'lusers'].flatMap((hazard) =>
      match.hunt.placement[hazard].filter((room) => {
        const [neighbour] = view.cave.find((one) => one.room === room).tunnels;
        return !suspectsOf(view, neighbour, hazard).includes(room);
      }),
    );
  });
  expect(matches.length).toBeGreaterThan(100);
  expect(missed).toEqual([]);
});
