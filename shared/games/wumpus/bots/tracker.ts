/** The `tracker` bot. Each bot computes the same plan for all the bots, and plays its own part of it. */
import type { Decision, SeatId } from '../../../game.ts';
import type { Choice, HunterView, RoomId, WumpusView } from '../view.ts';
import { bestShot, type ShotPlan } from './aim.ts';
import { followPeople } from './follow.ts';
import { assignRooms, best, informationGains, type Route, routesOf } from './routes.ts';
import { type Situation, situationOf, winChanceWith } from './situation.ts';

const WAIT: Choice = { type: 'wait' };
/** A shot that leaves the hunt this likely to be won is taken even while there are safe rooms to explore. */
const GOOD_ENOUGH = 0.985;

export function tracker(view: WumpusView, seat: SeatId): Decision<Choice> {
  const self = view.hunters.find((hunter) => hunter.seat === seat);
  if (!self) throw new RangeError(`There is no hunter in seat ${seat}.`);
  const situation = situationOf(view, self);
  const choice = choose(situation, self);
  if (choice.type !== 'wait' || situation.living.length > 1) return { input: choice };
  // A lone hunter cannot wait.
  return { input: { type: 'move', room: best(self.tunnels, (room) => -(situation.risks[room] ?? 1)) ?? self.room } };
}

function choose(situation: Situation, self: HunterView): Choice {
  const { view, people, arrows } = situation;
  const peopleLead = people.some(({ choice }) => choice?.type !== 'wait');
  // A miss wakes the quarry before anyone moves, so no step is safe once a shot is chosen.
  if (arrows < view.arrows) return peopleLead ? WAIT : joinVolley(situation, self);
  return peopleLead ? stepTo(followPeople(situation, self), self) : hunt(situation, self);
}

/**
 * In order of preference: a near-certain shot, a safe room worth exploring, or the better of a long shot and a risky
 * step.
 */
function hunt(situation: Situation, self: HunterView): Choice {
  const { bots, people, arrows } = situation;
  const routes = bots.flatMap((hunter) => routesOf(situation, hunter));
  const gains = informationGains(situation);
  const assignments = assignRooms(routes, gains);
  const gamble = assignments.length > 0 ? undefined : leastRisk(situation, routes, gains);
  const getsThrough = 1 - (gamble?.risk ?? 0);

  const shot = bestShot(situation, routes, getsThrough * winChanceWith(arrows - 1));
  const toBeat = assignments.length > 0 ? GOOD_ENOUGH : gamble ? getsThrough * winChanceWith(arrows) : 0;
  if (shot && shot.value >= toBeat) {
    if (canSpareArrow(situation)) return partIn(shot, self);
    if (people.length > 0 && shot.value >= GOOD_ENOUGH) return WAIT;
  }
  const route = (gamble ? [gamble] : assignments).find(({ hunter }) => hunter === self);
  return stepTo(route?.first ?? self.room, self);
}

/** The best risky move. Rooms with known bats or lusers are candidates too, since they may be the only way on. */
function leastRisk(situation: Situation, routes: readonly Route[], gains: readonly number[]): Route | undefined {
  const { pit, lusers } = situation.beliefs;
  const affordable = (room: RoomId): boolean => canSpareArrow(situation) || lusers[room] === 0;
  const risky = routes.filter(({ room, risk }) => risk > 0 && pit[room] !== 1 && affordable(room));
  return best(risky, ({ room, risk, steps }) => (0.01 + (gains[room] ?? 0)) / risk / (1 + steps / 50));
}

/** Adds a shot only at rooms that the chosen shots do not cover, and only if it is likely to hit. */
function joinVolley(situation: Situation, self: HunterView): Choice {
  const { beliefs, arrows, quarry } = situation;
  if (arrows < 2) return WAIT;
  const uncovered = beliefs.quarry.reduce((sum, chance, room) => (quarry[room] ? sum + chance : sum), 0);
  const shot = bestShot(situation, routesOf(situation, self).slice(0, 1), 0);
  return shot && shot.value * uncovered >= 0.3 ? partIn(shot, self) : WAIT;
}

/** Bots leave the last arrow to the people, if any are playing. */
function canSpareArrow({ people, arrows }: Situation): boolean {
  return people.length === 0 || arrows > 1;
}

function partIn({ route, path }: ShotPlan, self: HunterView): Choice {
  if (route.hunter !== self) return WAIT;
  return route.steps === 0 ? { type: 'shoot', path } : stepTo(route.first, self);
}

function stepTo(room: RoomId, self: HunterView): Choice {
  return room === self.room ? WAIT : { type: 'move', room };
}
