/**
 * The bots of the descent. `planner` fits its choice to those made so far, and leaves an errand to a teammate who is nearer.
 * `selfish` is the same code with no partners: it has the same map and odds, and does what is best from where it stands.
 */
import type { Decision, SeatId } from '../../../../game.ts';
import type { Json } from '../../../../json.ts';
import type { Choice, RoomId, WumpusView } from '../../view.ts';
import { chooseRoom, lootWorth } from './errands.ts';
import { isActive, type Outlook, outlookOf, waysFrom } from './outlook.ts';
import { bestAim, chanceSoFar, chooseShot } from './volley.ts';

/** With no more oil than this, a bot does not leave a shot to a person. */
const COURTESY_OIL = 8;

/** The memory is the round in which the bot last left a shot to a person. */
export function planner(view: WumpusView, seat: SeatId, memory?: Json): Decision<Choice> {
  return decide(outlookOf(view, seat, true), memory);
}

export function selfish(view: WumpusView, seat: SeatId, memory?: Json): Decision<Choice> {
  return decide(outlookOf(view, seat, false), memory);
}

function decide(outlook: Outlook, leftIn: Json | undefined): Decision<Choice> {
  const { round } = outlook.view;
  const aim = isWorthStaying(outlook) ? undefined : chooseShot(outlook);
  if (!aim) return { input: withoutShot(outlook) };
  if (leftIn !== round - 1 && hasPersonAShot(outlook, aim.chance))
    return { input: withoutShot(outlook), memory: round };
  return { input: { type: 'shoot', path: aim.path } };
}

function withoutShot(outlook: Outlook): Choice {
  const fallen = roomToHaul(outlook);
  if (fallen !== undefined) return { type: 'haul', room: fallen };
  const room = chooseRoom(outlook);
  return room === outlook.self.room ? { type: 'wait' } : { type: 'move', room };
}

/** A hit takes the team away from what still lies in the cave, so a sleeping wumpus can wait for loot that is near. */
function isWorthStaying(outlook: Outlook): boolean {
  const { descent, self, partners } = outlook;
  if (descent.roamsIn !== null || descent.loot.length === 0) return false;
  return [self, ...partners.filter((partner) => isActive(outlook, partner))].some(({ room }) => {
    const ways = waysFrom(outlook, room);
    const isNear = (cost: number, worth: number): boolean => cost < worth && cost < descent.oil - 1;
    return descent.loot.some((item) => isNear(ways.get(item.room)?.cost ?? Infinity, lootWorth(outlook, item)));
  });
}

/** People get one round to take a shot at a sleeping wumpus themselves. */
function hasPersonAShot(outlook: Outlook, chance: number): boolean {
  const { descent, partners } = outlook;
  if (descent.roamsIn !== null || descent.oil <= COURTESY_OIL) return false;
  const people = partners.filter((partner) => !partner.bot && isActive(outlook, partner));
  return people.some((person) => (bestAim(outlook, person)?.chance ?? 0) >= chance);
}

function roomToHaul(outlook: Outlook): RoomId | undefined {
  const { view, descent, self, partners } = outlook;
  if (descent.oil <= descent.costs.haul + 1 || chanceSoFar(outlook) === 1) return undefined;
  const claimed = partners.flatMap(({ choice }) => (choice?.type === 'haul' ? choice.room : []));
  const inReach = [self.room, ...self.tunnels].filter((room) => !claimed.includes(room));
  return view.hunters.find(({ alive, away, room }) => !alive && !away && inReach.includes(room))?.room;
}
