import { expect, test } from 'vitest';
import { command } from '../../../../../shared/games/lemmings/battle/bot/bot.ts';
import { ARENAS } from '../../../../../shared/games/lemmings/battle/choose.ts';
import { battleView, startBattle } from '../../../../../shared/games/lemmings/battle/match.ts';
import { assignInBattle, playTurn, TURN_MS } from '../../../../../shared/games/lemmings/battle/world.ts';
import { Random } from '../../../../../shared/random.ts';

/** The bot runs colony 0 from `first`, and the others do nothing. Returns the world, and the turns in which it gave a skill. */
function run(arena, turns, first?) {
  const random = Random.fromSeed(1);
  const match = startBattle(arena, [], random);
  let [world, memory] = [first ?? match.world, undefined];
  const given = [];
  for (let turn = 0; turn < turns; turn++) {
    const decision = command(battleView({ ...match, world }), 0, memory, random);
    memory = decision.memory;
    if (decision.input.type === 'assign') {
      world = assignInBattle(world, arena, { ...decision.input, colony: 0, by: null });
      given.push(world.turn);
    }
    world = playTurn(world, arena);
  }
  return { world, given };
}

const ownHome = ({ tallies: [{ score, stolen }] }) => score - stolen;

test.each(ARENAS.map((arena) => [arena.id, arena]))(
  'it brings its own home on %s, with 2 s between skills',
  (_id, arena) => {
    const { world, given } = run(arena, 300);
    expect(ownHome(world)).toBeGreaterThan(8);
    expect(given.slice(1).filter((turn, at) => (turn - given[at]) * TURN_MS < 2000)).toEqual([]);
  },
);

test('it steals, and makes a new way when all its work is undone', () => {
  const arena = ARENAS.find(({ id }) => id === 'two-doors');
  const { world } = run(arena, 200);
  expect(world.tallies[0].stolen).toBeGreaterThan(0);
  const undone = { ...world, rows: arena.rows, lemmings: world.lemmings.map((one) => ({ ...one, job: 'drowned' })) };
  expect(ownHome(run(arena, 200, undone).world)).toBeGreaterThan(ownHome(world) + 5);
});
