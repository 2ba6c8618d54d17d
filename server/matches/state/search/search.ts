/** The `search` bot: Monte Carlo tree search, over states that it imagines from its seat's view. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Json } from '../../../../shared/json.ts';
import type { Random } from '../../../../shared/random.ts';
import type { Match, MatchRules } from '../match.ts';
import { Budget } from './budget.ts';
import { Playout } from './playout.ts';
import { imagineWorlds } from './worlds.ts';

/** UCB1's weight for trying what has been tried little, with worths from 0 to 1. */
const EXPLORATION = 0.8;
/** A playout is judged as it stands after this many steps. In real time there are few steps to spend. */
const HORIZON = { turns: 120, realTime: 20 };

/** A sequence of inputs. It holds no state, since the same inputs lead to other states with other dice. */
interface Node {
  visits: number;
  /** In total, to the seat that sent the last input. */
  worth: number;
  readonly children: Map<string, Node>;
}

const newNode = (): Node => ({ visits: 0, worth: 0, children: new Map() });
const keyOf = (seat: SeatId, input: unknown): string => seat + JSON.stringify(input);

/** Returns one of `legal`, or nothing if it is empty. Where it cannot look ahead, it picks one at random. */
export function search(
  match: Match,
  rules: MatchRules,
  seat: SeatId,
  random: Random,
  legal: readonly unknown[],
): unknown {
  if (legal.length <= 1) return legal[0];
  const inputs = random.shuffled(legal);
  const root = newNode();
  const budget = new Budget(match.next.realTime, rules.searchLimits);
  const worlds = imagineWorlds(match, rules, seat, random, budget);
  const horizon = match.next.realTime ? HORIZON.realTime : HORIZON.turns;
  const scale = { score: 1 };
  for (let round = 0; worlds.length > 0 && budget.spend(); round++) {
    const world = worlds[round % worlds.length] as () => Json;
    try {
      explore(root, new Playout(world(), match, rules, seat, budget, scale), inputs, horizon, random);
    } catch {
      // An imagined state may be one that the rules could never reach, so a throw is not the game's fault.
    }
  }
  const merit = (input: unknown): number => {
    const { visits, worth } = root.children.get(keyOf(seat, input)) ?? newNode();
    // Between inputs that were tried equally often, the mean decides.
    return visits + worth / (visits + 1);
  };
  return inputs.map((input) => ({ input, merit: merit(input) })).sort((one, other) => other.merit - one.merit)[0]
    ?.input;
}

/** Follows the tree, adds one node to it, plays on at random, and credits the result to the nodes that it passed. */
function explore(root: Node, playout: Playout, first: readonly unknown[], horizon: number, random: Random): void {
  const passed: [Node, SeatId][] = [];
  let node: Node | undefined = root;
  for (let turn = playout.turn(horizon); turn; turn = playout.turn(horizon)) {
    const { seat, isBlind } = turn;
    const legal = passed.length === 0 ? first : playout.legalInputs(seat);
    // Whoever chooses at the same time as another must not be thought to answer that choice.
    if (!node || isBlind || legal.length === 0) {
      playout.play(seat, legal.length > 0 ? random.pick(legal) : undefined);
      continue;
    }
    const [input, child] = select(node, seat, legal, random);
    passed.push([child, seat]);
    node = child.visits > 0 ? child : undefined;
    // It counts at once, so that an input on which the rules throw is not tried for ever.
    child.visits++;
    playout.play(seat, input);
  }
  const worthTo = playout.worth();
  for (const [child, seat] of passed) child.worth += worthTo(seat);
}

function select(node: Node, seat: SeatId, legal: readonly unknown[], random: Random): [unknown, Node] {
  const start = random.below(legal.length);
  const spread = EXPLORATION * Math.sqrt(Math.log(1 + [...node.children.values()].reduce(addVisits, 0)));
  let best: [unknown, Node] | undefined;
  let highest = -Infinity;
  for (let place = 0; place < legal.length; place++) {
    const input = legal[(start + place) % legal.length];
    const key = keyOf(seat, input);
    const child = node.children.get(key);
    if (!child) return [input, node.children.set(key, newNode()).get(key) as Node];
    const bound = child.worth / child.visits + spread / Math.sqrt(child.visits);
    if (bound > highest) [best, highest] = [[input, child], bound];
  }
  return best as [unknown, Node];
}

function addVisits(sum: number, { visits }: Node): number {
  return sum + visits;
}
