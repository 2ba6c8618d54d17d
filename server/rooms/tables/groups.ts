/** Who plays with whom: teams together or apart, new company in a round, and equals in an arena. */
import type { MemberId } from '../../../shared/protocol.ts';
import type { Random } from '../../../shared/random.ts';
import { type Member, memberOf, type Plan, type Room } from '../state/room.ts';
import { type Cost, deal, type Entrant, tableCount } from './deal.ts';
import { chosenSeats } from './open.ts';
import { entrantsOf } from './plan.ts';

/** What it costs for two people to share a table. A clash of looks would give one of them a new look. */
const COSTS = { teammates: 10_000, point: 10, met: 4, look: 3 };

/** With `points`, people are dealt with those who have about as many. */
export function groupsOf(
  room: Room,
  members: readonly Member[],
  plan: Plan,
  random: Random,
  points: Readonly<Record<MemberId, number>> = {},
): MemberId[][] {
  const together = sitsByTeam(room, plan);
  const meetings = meetingsOf(room);
  const pointsOf = ({ id }: Entrant): number => points[id] ?? 0;
  const cost: Cost = (one, other) =>
    (one.team !== undefined && one.team === other.team ? (together ? -1 : 1) * COSTS.teammates : 0) +
    COSTS.point * Math.abs(pointsOf(one) - pointsOf(other)) +
    COSTS.met * (meetings.get(one.id)?.get(other.id) ?? 0) +
    (memberOf(room, one.id)?.colour === memberOf(room, other.id)?.colour ? COSTS.look : 0);
  const byTeam = (one: Entrant, other: Entrant): number => (together ? (one.team ?? 0) - (other.team ?? 0) : 0);
  const ordered = random
    .shuffled(members.map((member) => entrantOf(room, member)))
    .sort((one, other) => byTeam(one, other) || pointsOf(other) - pointsOf(one));
  return deal(ordered, plan.size, together, cost);
}

/** How many tables `start` would deal. */
export function tablesNeeded(room: Room, plan: Plan): number {
  const entrants = entrantsOf(room).map((member) => entrantOf(room, member));
  return plan.size > 0 ? tableCount(entrants, plan.size, sitsByTeam(room, plan)) : 1;
}

export function sitsByTeam({ teams }: Room, { cooperative }: Plan): boolean {
  return teams !== null && cooperative;
}

function entrantOf(room: Room, { id, team }: Member): Entrant {
  return { id, team, seats: Math.max(1, chosenSeats(room, id).length) };
}

/** How often each two people have shared a table lately. The latest round counts double. */
function meetingsOf({ met }: Room): Map<MemberId, Map<MemberId, number>> {
  const meetings = new Map<MemberId, Map<MemberId, number>>();
  for (const group of [...met, ...met.slice(-1)].flat()) {
    for (const id of group) {
      const own = meetings.get(id) ?? new Map<MemberId, number>();
      for (const other of group) own.set(other, (own.get(other) ?? 0) + 1);
      meetings.set(id, own);
    }
  }
  return meetings;
}
