/** Pathfinding, and the value of exploring each room. */
import { tunnelsOf } from '../cave.ts';
import type { HunterView, Kind, RoomId } from '../view.ts';
import { chanceIn } from './chances.ts';
import type { Outlook } from './outlook.ts';

export type Route = {
  readonly hunter: HunterView;
  readonly room: RoomId;
  /** The first room of the route, or the hunter's own for a route of no steps. */
  readonly first: RoomId;
  readonly steps: number;
  readonly risk: number;
};

/** The shortest route to each room, nearest first. Only a route's last room may be unsafe. */
export function routesOf({ view, risks }: Outlook, hunter: HunterView): Route[] {
  const routes: Route[] = [{ hunter, room: hunter.room, first: hunter.room, steps: 0, risk: 0 }];
  const reached = new Set([hunter.room]);
  for (const from of routes) {
    if (from.risk > 0) continue;
    for (const room of tunnelsOf(view.cave, from.room)) {
      if (reached.has(room)) continue;
      reached.add(room);
      const first = from.steps === 0 ? room : from.first;
      routes.push({ hunter, room, first, steps: from.steps + 1, risk: risks[room] ?? 1 });
    }
  }
  return routes;
}

/** The base value of any new information. Information about the quarry adds at most 1/4. */
const ANY_NEWS = 0.03;

/** By room number, the value of what a visit would reveal, or 0 if it would reveal nothing. */
export function newsOf({ view, beliefs }: Outlook): number[] {
  const news: number[] = [];
  const notes = new Map(view.notes.map((note) => [note.room, note]));
  for (const { room, tunnels } of view.cave) {
    const note = notes.get(room);
    const unsensed = note?.warnings ? note.stale : view.kinds;
    const inDoubt = (kind: Kind): boolean => tunnels.some((next) => (beliefs[kind][next] ?? 0) % 1 > 0);
    const near = unsensed.includes('quarry') ? chanceIn(beliefs.quarry, tunnels) : 0;
    news[room] = unsensed.some(inDoubt) ? ANY_NEWS + near * (1 - near) : 0;
  }
  return news;
}

/** Greedily assigns safe rooms to hunters, one each, by information gained per step. */
export function errandsAmong(routes: readonly Route[], news: readonly number[]): Route[] {
  const worth = ({ room, steps }: Route): number => (news[room] ?? 0) / steps;
  let open = routes.filter((route) => route.risk === 0 && route.steps > 0 && worth(route) > 0);
  const errands: Route[] = [];
  for (let next = best(open, worth); next; next = best(open, worth)) {
    const errand = next;
    errands.push(errand);
    open = open.filter(({ hunter, room }) => hunter !== errand.hunter && room !== errand.room);
  }
  return errands;
}

/** The first item with the highest score. */
export function best<Item>(items: readonly Item[], score: (item: Item) => number): Item | undefined {
  let [leader, most]: [Item | undefined, number] = [undefined, Number.NEGATIVE_INFINITY];
  for (const item of items) {
    const points = score(item);
    if (points > most) [leader, most] = [item, points];
  }
  return leader;
}
