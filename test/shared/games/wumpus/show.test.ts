import { expect, test } from 'vitest';
import { simulate } from '../../../../server/matches/simulation.ts';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { VARIANT_NAMES } from '../../../../shared/games/wumpus/variants.ts';
import { choose, descentOf, haul, round } from './descents.ts';
import { after, huntOf, move, shoot } from './hunts.ts';

const featsOf = (before, ...choices) => wumpus.feats(before, round(before, ...choices), 0);
const brief = (feats) => feats.map(({ kind, seat, value }) => `${kind} ${seat} ${value}`);
const HAZARDS = { pit: [13, 16], bats: [17, 19] };
const FLASK = { room: 2, kind: 'oil', amount: 3 };

test.each([
  ['a hit from two rooms away', descentOf({ quarry: [3], ...HAZARDS }), [shoot(2, 3)], ['long-shot player1 2']],
  ['a hit next door', descentOf({ quarry: [2], ...HAZARDS }), [shoot(2)], []],
  ['a hit that is shrugged off', descentOf({ depth: 3, quarry: [3], ...HAZARDS }), [shoot(2, 3)], []],
  ['a step past the wumpus', descentOf({ quarry: [2], ...HAZARDS }), [move(5), move(2)], ['bold-step player1 33']],
  ['a safe step', descentOf(HAZARDS), [move(5)], []],
  ['a haul', round(descentOf({ ...HAZARDS, pit: [2, 13] }), move(2)), [null, haul(2)], ['haul player2 7']],
  ['a flask just in time', descentOf({ oil: 1, loot: [FLASK], ...HAZARDS }), [move(2)], ['last-drop player1 1']],
  ['a flask with oil to spare', descentOf({ loot: [FLASK], ...HAZARDS }), [move(2)], []],
  [
    'a win on the last oil',
    descentOf({ team: 'p', depth: 3, oil: 2, quarry: [2], ...HAZARDS }),
    [shoot(2)],
    ['last-drop player1 2'],
  ],
])('the feats of %s', (_, before, choices, feats) => {
  expect(brief(featsOf(before, ...choices))).toEqual(feats);
});

test('a longer shot in a classic cave has more merit, and a choice alone is no feat', () => {
  const merits = [
    [2, 3],
    [2, 3, 4],
    [2, 3, 4, 14, 15],
  ].map((path) => {
    const hunt = huntOf({ at: [1], quarry: path.slice(-1), ...HAZARDS });
    return wumpus.feats({ hunt }, { hunt: after(hunt, shoot(...path)) }, 0)[0].merit;
  });
  expect([0, ...merits, 1].every((merit, index, all) => index === 0 || merit > all[index - 1])).toBe(true);
  expect(wumpus.feats(descentOf(), choose(descentOf(), 'player1', shoot(2)), 0)).toEqual([]);
});

test.each(VARIANT_NAMES)('the demo of %s has a warning and a hit, with time to see it land', async (variant) => {
  const { options, players, seed, from } = wumpus.demo(wumpus.options.parse({ variant, rooms: 60 }));
  const logAt = async (until) => {
    const logs = [[]];
    const recorder = { add: ({ now, state }) => now <= until && logs.push(state.hunt.log) };
    await simulate(wumpus, { options: wumpus.options.parse(options), players, seed, until, recorder });
    return logs.at(-1);
  };
  const [before, early, shown] = [await logAt(from), await logAt(from + 4000), await logAt(from + 8000)];
  expect(shown.slice(before.length).some(({ warnings }) => warnings?.includes('quarry'))).toBe(true);
  expect(shown.slice(early.length).some(({ hit }) => hit === 'quarry')).toBe(true);
});
