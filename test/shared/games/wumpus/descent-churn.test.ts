import { expect, test } from 'vitest';
import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { Random } from '../../../../shared/random.ts';
import { choose, DESCENT, rosterOf, viewOf } from './descents.ts';
import { move, overSeeds } from './hunts.ts';

/** Plays a descent in which one of five seats changes before each round, and returns the state after each change. */
function churned(seed) {
  const [random, kinds, kept, states] = [Random.fromSeed(seed), [...'pp---'], {}, []];
  let match = wumpus.setup(DESCENT, rosterOf(kinds.join('')), seed);
  while (!match.hunt.result) {
    const index = random.below(kinds.length);
    const seat = `player${index + 1}`;
    kept[seat] = wumpus.progress(match, seat) ?? kept[seat];
    kinds[index] = random.pick([...'ppba-']);
    match = JSON.parse(JSON.stringify(wumpus.reseat(match, rosterOf(kinds.join('')), 0, kept)));
    states.push(match);
    if (!/[pb]/.test(kinds.join(''))) continue;
    for (let [next] = wumpus.next(match).waitingFor; next; [next] = wumpus.next(match).waitingFor) {
      const view = viewOf(match);
      const blunder = move(random.pick(view.hunters.find((hunter) => hunter.seat === next).tunnels));
      match = choose(match, next, random.below(6) === 0 ? blunder : wumpus.bots.planner(view, next).input);
    }
    expect(wumpus.next(match).wakeAt).toBe(0);
    match = wumpus.tick(match, 0);
  }
  return states;
}

test('while people come and go, every hunt ends, the odds are sound, and those present have every sense', () => {
  const states = overSeeds(12, churned).flat();
  for (const match of states) {
    const [{ odds, hunters, kinds }, { placement }] = [viewOf(match), match.hunt];
    const wrong = odds.filter((of) => kinds.some((kind) => of[kind] === (placement[kind].includes(of.room) ? 0 : 100)));
    const inDanger = hunters.filter(({ alive, room }) => alive && Object.values(placement).flat().includes(room));
    expect([wrong, inDanger, hunters.filter(({ climbsIn }) => climbsIn > 3)]).toEqual([[], [], []]);
    expect(new Set(hunters.flatMap(({ senses }) => senses)).size).toBe(hunters.every(({ away }) => away) ? 0 : 3);
  }
  const happened = new Set(states.flatMap(({ hunt }) => hunt.log.map(({ type }) => type)));
  expect([...happened]).toEqual(expect.arrayContaining(['left', 'rationed', 'hauled', 'climbed', 'roamed']));
});
