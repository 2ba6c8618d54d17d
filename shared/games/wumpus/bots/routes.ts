/** Pathfinding, and the value of exploring each room. */
import { tunnelsOf } from '../cave.ts';
import type { DangerKind, HunterView, RoomId } from '../view.ts';
import { chanceIn } from './chances.ts';
import type { Situation } from './situation.ts';

export type Route = {
  readonly hunter: HunterView;
  readonly room: RoomId;
  /** The first room of the route, or the hunter's own for a route of no steps. */
  readonly first: RoomId;
  readonly steps: number;
  readonly risk: number;
};

/** The shortest route to each room, nearest first. Only a route's last room may be unsafe. */
export function routesOf({ view, risks }: Situation, hunter: HunterView): Route[] {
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
const BASE_GAIN = 0.03;

/** By room number, the value of what a visit would reveal, or 0 if it would reveal nothing. */
export function informationGains({ view, beliefs }: Situation): number[] {
  const gains: number[] = [];
  const notes = new Map(view.notes.map((note) => [note.room, note]));
  for (const { room, tunnels } of view.cave) {
    const note = notes.get(room);
    const unsensed = note?.warnings ? note.stale : view.kinds;
    const inDoubt = (kind: DangerKind): boolean => tunnels.some((next) => (beliefs[kind][next] ?? 0) % 1 > 0);
    const near = unsensed.includes('quarry') ? chanceIn(beliefs.quarry, tunnels) : 0;
    gains[room] = unsensed.some(inDoubt) ? BASE_GAIN + near * (1 - near) : 0;
  }
  return gains;
}

/** Greedily assigns safe rooms to hunters, one each, by information gained per step. */
export function assignRooms(routes: readonly Route[], gains: readonly number[]): Route[] {
  const worth = ({ room, steps }: Route): number => (gains[room] ?? 0) / steps;
  let open = routes.filter((route) => route.risk === 0 && route.steps > 0 && worth(route) > 0);
  const assignments: Route[] = [];
  for (let next = best(open, worth); next; next = best(open, worth)) {
    const assignment = next;
    assignments.push(assignment);
    open = open.filter(({ hunter, room }) => hunter !== assignment.hunter && room !== assignment.room);
  }
  return assignments;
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
