/**
 * The states that the search bot plays on from. They are like the real one only in what the seat's view and `next` show. The rest,
 * such as the order of a deck or a choice that is not revealed yet, is as in a match that has just been set up with another seed.
 */
import type { SeatId } from '../../../../shared/game.ts';
import type { Json } from '../../../../shared/json.ts';
import type { Random } from '../../../../shared/random.ts';
import type { Match, MatchRules } from '../match.ts';
import type { Budget } from './budget.ts';
import { generatorsIn, reseeded } from './generators.ts';
import { Visibility } from './visibility.ts';

const WORLDS = 8;

/** Each world gives its state with new dice every time. There are none if the budget is too small to tell what is hidden. */
export function imagineWorlds(
  match: Match,
  rules: MatchRules,
  seat: SeatId,
  random: Random,
  budget: Budget,
): (() => Json)[] {
  const { roster } = match.lineup;
  const setUp = (): Json => rules.setup(match.bots.options, roster, random.below(2 ** 48)) as Json;
  const worlds: (() => Json)[] = [];
  try {
    const [one, other] = [setUp(), setUp()];
    // On a copy, so that rules which write to their state cannot spoil the match.
    const copy: Json = JSON.parse(JSON.stringify(match.state));
    const real = reseeded(copy, generatorsIn(copy, one, other), random);
    const look = (state: Json): Json => [rules.view(state, [seat]), rules.next(state)] as unknown as Json;
    budget.weigh(Math.max(JSON.stringify(one).length, JSON.stringify(look(real)).length));
    const visibility = new Visibility(
      real,
      look,
      roster.map((player) => player.seat),
      budget,
    );
    while (worlds.length < WORLDS && budget.spend()) {
      const state = visibility.maskWith(setUp());
      const generators = generatorsIn(state, one, other);
      worlds.push(() => reseeded(state, generators, random));
    }
  } catch {
    // The budget has run out, or the rules have thrown on a state that they could never reach.
  }
  return worlds;
}
