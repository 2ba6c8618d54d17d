/** How a bot behaves while people lead the hunt: it scouts safe rooms near them, keeps up, and holds its fire. */
import { tunnelsOf } from '../cave.ts';
import type { HunterView, RoomId } from '../view.ts';
import { destinationOf, type Outlook } from './outlook.ts';
import { best, newsOf, routesOf } from './routes.ts';

/** The most tunnels between a scout and the nearest person. */
const LEASH = 2;
/** With the quarry this likely to be in one room, bots gather round the people, out of their line of fire. */
const CORNERED = 0.3;

/** The room to be in after this round. */
export function escort(outlook: Outlook, self: HunterView): RoomId {
  const { living, beliefs } = outlook;
  const distances = distancesFromPeople(outlook);
  const distance = (room: RoomId): number => distances.get(room) ?? 0;
  const safe = routesOf(outlook, self).filter(({ risk }) => risk === 0);

  const news = newsOf(outlook);
  const claimed = living.map(destinationOf);
  const scouting = Math.max(...beliefs.quarry) < CORNERED;
  const unseen = safe.filter(
    ({ room, steps }) => scouting && steps === 1 && news[room] && distance(room) <= LEASH && !claimed.includes(room),
  );
  const route = best(unseen, ({ room }) => news[room] ?? 0) ?? best(safe, ({ room }) => -distance(room));
  return route?.first ?? self.room;
}

function distancesFromPeople({ view, people }: Outlook): Map<RoomId, number> {
  const distances = new Map(people.map((person) => [destinationOf(person), 0]));
  for (const [room, distance] of distances) {
    for (const next of tunnelsOf(view.cave, room)) if (!distances.has(next)) distances.set(next, distance + 1);
  }
  return distances;
}
