import { wumpus } from '../../../../shared/games/wumpus/game.ts';
import { CAVE_SIZES, ONE_CAVE_VARIANTS } from '../../../../shared/games/wumpus/variants.ts';
import { Random } from '../../../../shared/random.ts';
import { Refusal } from '../../../../shared/refusal.ts';

export const CAVES = ONE_CAVE_VARIANTS.flatMap((variant) => CAVE_SIZES.map((rooms) => ({ variant, rooms })));

export const decide = (view, seat) => wumpus.bots.tracker(view, seat, undefined, Random.fromSeed(1)).input;

/** Plays at random, so that hunts include bumps, stray shots, bats and falls. */
export function reckless(view, seat, random) {
  const { tunnels } = view.hunters.find((hunter) => hunter.seat === seat);
  const room = random.pick(tunnels);
  if (random.below(12) > 0) return { type: 'move', room };
  return { type: 'shoot', path: view.reach > 1 ? [room, random.pick(view.cave).room] : [room] };
}

/**
 * Plays a whole hunt without hints, and throws if a choice is refused. `people` are functions like `reckless`, and
 * take the first seats. `turns` has each choice with the view it was made on and where the dangers really were.
 */
export function playHunt({ variant, rooms, seed, bots = 0, people = [] }) {
  const roster = Array.from({ length: people.length + bots }, (_, index) => ({
    seat: `player${index + 1}`,
    kind: people[index] ? 'person' : 'bot',
    away: false,
  }));
  const random = Random.fromSeed(-seed);
  const turns = [];
  let match = wumpus.setup(wumpus.options.parse({ variant, rooms, hints: false }), roster, seed);
  while (!wumpus.outcome(match)) {
    const [seat] = wumpus.next(match).waitingFor;
    if (!seat) {
      match = wumpus.tick(match, 0);
      continue;
    }
    const view = wumpus.view(match, []);
    const person = people[roster.findIndex((player) => player.seat === seat)];
    const input = (person ?? decide)(view, seat, random);
    turns.push({ view, seat, input, byBot: !person, placement: match.hunt.placement });
    match = wumpus.act(match, seat, wumpus.input.parse(input), 0);
    if (match instanceof Refusal) throw new Error(`Seed ${seed}, ${seat}: ${match.message}`);
  }
  return { hunt: match.hunt, turns };
}
