/** A bot's behaviour while people lead the hunt: it explores safe rooms near them, stays close, and does not shoot. */
import { tunnelsOf } from '../cave.ts';
import type { HunterView, RoomId } from '../view.ts';
import { best, informationGains, routesOf } from './routes.ts';
import { destinationOf, type Situation } from './situation.ts';

/** The furthest that a bot explores from the nearest person, in tunnels. */
const MAX_DISTANCE = 2;
/** Once the quarry is this likely to be in one room, bots return to the people, out of their line of fire. */
const CORNERED = 0.3;

/** Returns the room to be in after this round. */
export function followPeople(situation: Situation, self: HunterView): RoomId {
  const { living, beliefs } = situation;
  const distances = distancesFromPeople(situation);
  const distance = (room: RoomId): number => distances.get(room) ?? 0;
  const safe = routesOf(situation, self).filter(({ risk }) => risk === 0);

  const gains = informationGains(situation);
  const claimed = living.map(destinationOf);
  const scouting = Math.max(...beliefs.quarry) < CORNERED;
  const unseen = safe.filter(
    ({ room, steps }) =>
      scouting && steps === 1 && gains[room] && distance(room) <= MAX_DISTANCE && !claimed.includes(room),
  );
  const route = best(unseen, ({ room }) => gains[room] ?? 0) ?? best(safe, ({ room }) => -distance(room));
  return route?.first ?? self.room;
}

function distancesFromPeople({ view, people }: Situation): Map<RoomId, number> {
  const distances = new Map(people.map((person) => [destinationOf(person), 0]));
  for (const [room, distance] of distances) {
    for (const next of tunnelsOf(view.cave, room)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
