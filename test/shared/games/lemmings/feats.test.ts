import { describe, expect, test } from 'vitest';
import { simulate } from '../../../../server/matches/simulation.ts';
import { LAST_TURN } from '../../../../shared/games/lemmings/battle/world.ts';
import { lemmings } from '../../../../shared/games/lemmings/game.ts';
import { LEVELS } from '../../../../shared/games/lemmings/levels/built-in.ts';
import { newLemming } from '../../../../shared/games/lemmings/rescue/lemming.ts';

const ROSTER = [1, 2].map((number) => ({ seat: `player${number}`, kind: 'person', away: false }));
const begin = (options) => lemmings.setup(lemmings.options.parse(options), ROSTER, 1);

/** A number in the script is that many ticks, and anything else an input of `player2`. Returns the feats. */
function featsOf(first, ...script) {
  let state = first;
  const found = [];
  const step = (next) => {
    found.push(...lemmings.feats(state, next, 0));
    state = next;
  };
  for (const item of script) {
    if (typeof item !== 'number') step(lemmings.act(state, 'player2', item, 0));
    else
      for (let turn = 0; turn < item && !lemmings.outcome(state); turn++)
        step(lemmings.tick(state, state.play.pace.due));
  }
  return found;
}

const give = (skill) => ({ type: 'assign', lemming: 0, skill });

describe('in a rescue', () => {
  const trap = begin({ rules: 'rescue', map: 'interval: 40\nI...........^O\n##############' });
  const cliff = begin({ rules: 'rescue', map: ['I.', ...Array(9).fill('..'), '.O', '##'].join('\n') });

  test('a lemming is saved from a trap or a fall just in time, and the later the better', () => {
    const [late] = featsOf(trap, 12, give('blocker'));
    const [early] = featsOf(trap, 7, give('blocker'));
    const [paused] = featsOf(trap, 12, { type: 'pause' }, give('blocker'));
    expect([late, early]).toMatchObject([
      { kind: 'last-second', seat: 'player2', value: 0.25 },
      { kind: 'last-second', seat: 'player2', value: 1.5 },
    ]);
    expect(late.merit).toBeGreaterThan(Math.max(early.merit, paused.merit));
    expect(featsOf(cliff, 9, give('floater'))).toMatchObject([{ kind: 'last-second', value: 0.5 }]);
  });

  test('a skill that is early or useless is no feat', () => {
    expect([...featsOf(trap, 2, give('blocker')), ...featsOf(trap, 12, give('floater'))]).toEqual([]);
  });

  test.each([
    [3, { kind: 'last-second', value: 1.75 }],
    [60, { kind: 'homecoming', value: 1 }],
  ])('the goal is met in a level of %i s', (time, feat) => {
    const level = begin({ rules: 'rescue', map: `time: ${time}\ngoal: 1\nI...O\n#####` });
    expect(featsOf(level, 1, give('climber'), 10)).toMatchObject([{ ...feat, seat: 'player2' }]);
  });
});

test('in a colony, the feat is that of whoever brought most home', () => {
  const colony = begin({ map: '#I.O\n####', goal: 1 });
  expect(featsOf(colony, { type: 'add' }, { type: 'run' }, 5)).toMatchObject([
    { kind: 'homecoming', seat: 'player2', value: 1 },
  ]);
});

test('in a battle, a steal grows with the haul, and a lead taken late is a feat too', () => {
  const state = begin({ rules: 'battle', map: 'crossing' });
  const { world, arena, crews } = state.play;
  const [{ row, col }] = arena.bases[0].exits;
  const strays = [1, 2].map((back) => ({ ...newLemming(world.rows, { row, col: col - back }, 1), colony: 1 }));
  const [seat] = crews[0];
  const at = (turn, by = seat) => {
    const crowd = [...strays, { ...newLemming(world.rows, arena.bases[0].entrance, 1), colony: 0, by }];
    return { ...state, play: { ...state.play, world: { ...world, turn, lemmings: crowd } } };
  };
  expect(featsOf(at(LAST_TURN - 9, null), 3), 'for someone who has given no skill').toEqual([]);
  const steals = featsOf(at(1), 3);
  expect(steals).toMatchObject([1, 2].map((value) => ({ kind: 'steal', seat, value })));
  expect(steals[1].merit).toBeGreaterThan(steals[0].merit);
  expect(featsOf(at(LAST_TURN - 9), 3).filter(({ kind }) => kind !== 'steal')).toMatchObject([
    { kind: 'late-lead', seat, value: 2.4 },
  ]);
});

describe('a demo', () => {
  const demoOf = (options) => lemmings.demo(lemmings.options.parse(options));

  async function endsOf(rules) {
    const { options, players, seed, from } = demoOf({ rules });
    const viewAt = async (until) =>
      lemmings.view(
        (await simulate(lemmings, { options: lemmings.options.parse(options), players, seed, until })).state,
        [],
      );
    return [await viewAt(from), await viewAt(from + 10_000)];
  }

  test('of a rescue uses three skills and saves a lemming, on a map that no room is given', async () => {
    const [first, last] = await endsOf('rescue');
    const stocked = ({ stock }) => Object.values(stock).reduce((sum, count) => sum + count);
    expect([stocked(first), stocked(last), last.lost, last.status]).toEqual([3, 0, 0, 'going']);
    expect(last.saved).toBeGreaterThan(0);
    expect(LEVELS.map(({ id }) => id)).not.toContain(last.id);
  });

  test('of a battle shows digging, and steals by the first player, who is featured', async () => {
    const [first, last] = await endsOf('battle');
    const stolen = ({ tallies, crews }) => tallies[crews.findIndex((crew) => crew.includes('player1'))].stolen;
    expect(last.rows).not.toEqual(first.rows);
    expect(stolen(last)).toBeGreaterThan(stolen(first) + 1);
  });

  test('of a colony brings lemmings home, on another map than the chosen one', async () => {
    const [first, last] = await endsOf('colony');
    expect(last.saved).toBeGreaterThan(first.saved);
    expect(demoOf({ map: last.id }).options.map).not.toBe(last.id);
  });
});
