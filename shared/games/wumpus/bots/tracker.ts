/** The `tracker` bot. Each bot computes the same plan for all the bots, and plays its own part of it. */
import type { Decision, SeatId } from '../../../game.ts';
import type { Choice, HunterView, RoomId, WumpusView } from '../view.ts';
import { bestShot, type Shot } from './aim.ts';
import { escort } from './escort.ts';
import { type Outlook, outlookOf, prospectsWith } from './outlook.ts';
import { best, errandsAmong, newsOf, type Route, routesOf } from './routes.ts';

const WAIT: Choice = { type: 'wait' };
/** A shot that leaves the hunt this likely to be won is taken even while there are safe rooms to explore. */
const GOOD_ENOUGH = 0.985;

export function tracker(view: WumpusView, seat: SeatId): Decision<Choice> {
  const self = view.hunters.find((hunter) => hunter.seat === seat);
  if (!self) throw new RangeError(`There is no hunter in seat ${seat}.`);
  const outlook = outlookOf(view, self);
  const choice = choose(outlook, self);
  if (choice.type !== 'wait' || outlook.living.length > 1) return { input: choice };
  // A lone hunter cannot wait.
  return { input: { type: 'move', room: best(self.tunnels, (room) => -(outlook.risks[room] ?? 1)) ?? self.room } };
}

function choose(outlook: Outlook, self: HunterView): Choice {
  const { view, people, arrows } = outlook;
  const peopleLead = people.some(({ choice }) => choice?.type !== 'wait');
  // A miss wakes the quarry before anyone moves, so no step is safe once a shot is chosen.
  if (arrows < view.arrows) return peopleLead ? WAIT : joinVolley(outlook, self);
  return peopleLead ? stepTo(escort(outlook, self), self) : hunt(outlook, self);
}

/**
 * In order of preference: a near-certain shot, a safe room worth exploring, or the better of a long shot and a risky
 * step.
 */
function hunt(outlook: Outlook, self: HunterView): Choice {
  const { crew, people, arrows } = outlook;
  const routes = crew.flatMap((hunter) => routesOf(outlook, hunter));
  const news = newsOf(outlook);
  const errands = errandsAmong(routes, news);
  const gamble = errands.length > 0 ? undefined : leastRisk(outlook, routes, news);
  const getsThrough = 1 - (gamble?.risk ?? 0);

  const shot = bestShot(outlook, routes, getsThrough * prospectsWith(arrows - 1));
  const toBeat = errands.length > 0 ? GOOD_ENOUGH : gamble ? getsThrough * prospectsWith(arrows) : 0;
  if (shot && shot.value >= toBeat) {
    if (canSpareArrow(outlook)) return partIn(shot, self);
    if (people.length > 0 && shot.value >= GOOD_ENOUGH) return WAIT;
  }
  const route = (gamble ? [gamble] : errands).find(({ hunter }) => hunter === self);
  return stepTo(route?.first ?? self.room, self);
}

/** The best risky move. Rooms with known bats or lusers are candidates too, since they may be the only way on. */
function leastRisk(outlook: Outlook, routes: readonly Route[], news: readonly number[]): Route | undefined {
  const { pit, lusers } = outlook.beliefs;
  const affordable = (room: RoomId): boolean => canSpareArrow(outlook) || lusers[room] === 0;
  const risky = routes.filter(({ room, risk }) => risk > 0 && pit[room] !== 1 && affordable(room));
  return best(risky, ({ room, risk, steps }) => (0.01 + (news[room] ?? 0)) / risk / (1 + steps / 50));
}

/** Adds a shot only at rooms that the chosen shots do not cover, and only if it is likely to hit. */
function joinVolley(outlook: Outlook, self: HunterView): Choice {
  const { beliefs, arrows, quarry } = outlook;
  if (arrows < 2) return WAIT;
  const uncovered = beliefs.quarry.reduce((sum, chance, room) => (quarry[room] ? sum + chance : sum), 0);
  const shot = bestShot(outlook, routesOf(outlook, self).slice(0, 1), 0);
  return shot && shot.value * uncovered >= 0.3 ? partIn(shot, self) : WAIT;
}

/** Bots leave the last arrow to the people, if any are playing. */
function canSpareArrow({ people, arrows }: Outlook): boolean {
  return people.length === 0 || arrows > 1;
}

function partIn({ route, path }: Shot, self: HunterView): Choice {
  if (route.hunter !== self) return WAIT;
  return route.steps === 0 ? { type: 'shoot', path } : stepTo(route.first, self);
}

function stepTo(room: RoomId, self: HunterView): Choice {
  return room === self.room ? WAIT : { type: 'move', room };
}
