/** Finds the bots' best shot, from their current rooms or any room that they can safely walk to. */
import { tunnelsOf } from '../cave.ts';
import type { RoomId } from '../view.ts';
import { noChances } from './chances.ts';
import { best, type Route } from './routes.ts';
import { destinationOf, type Situation } from './situation.ts';

export type ShotPlan = {
  /** The route to the room to shoot from. */
  readonly route: Route;
  readonly path: readonly RoomId[];
  /** The chance of winning the hunt, by this shot or after it. */
  readonly value: number;
};

/** Subtracted from a shot's value per step, so that a bot does not cross the cave for a slightly better shot. */
const COST_OF_A_STEP = 0.002;

/** `afterMiss` is the chance of winning if the shot misses and the quarry kills nobody. */
export function bestShot(situation: Situation, routes: readonly Route[], afterMiss: number): ShotPlan | undefined {
  const nearest = new Map<RoomId, Route>();
  for (const route of routes) {
    const rival = nearest.get(route.room);
    if (route.risk === 0 && (!rival || route.steps < rival.steps)) nearest.set(route.room, route);
  }
  const shots = [...nearest.values()].map((route) => shotFrom(situation, route, afterMiss));
  return best(
    shots.filter(({ path }) => path.length > 0),
    ({ value, route }) => value - COST_OF_A_STEP * route.steps,
  );
}

function shotFrom({ view, living, bots, quarry, stake }: Situation, route: Route, afterMiss: number): ShotPlan {
  const others = living.filter((hunter) => hunter !== route.hunter);
  // After a miss, a quarry next to a hunter moves into that hunter's room 1 time in 4.
  const threats = noChances(view.cave);
  for (const hunter of living) {
    const room = hunter === route.hunter ? route.room : destinationOf(hunter);
    // A person's life is weighted as heavily as that of the last living hunter.
    const threat = (bots.includes(hunter) ? stake : 1) / 4;
    for (const next of tunnelsOf(view.cave, room)) threats[next] = Math.min(1 / 4, (threats[next] ?? 0) + threat);
  }
  const ifMissed = (room: RoomId): number => afterMiss * (1 - (threats[room] ?? 0));

  const occupied = others.map(({ room }) => room);
  const flight = [route.room];
  let [path, mostGain]: [RoomId[], number] = [[], 0];
  const fly = (from: RoomId, gainSoFar: number): void => {
    for (const room of tunnelsOf(view.cave, from)) {
      if (flight.includes(room) || occupied.includes(room)) continue;
      const gain = gainSoFar + (quarry[room] ?? 0) * (1 - ifMissed(room));
      flight.push(room);
      if (gain > mostGain || (gain === mostGain && flight.length <= path.length)) {
        [path, mostGain] = [flight.slice(1), gain];
      }
      if (flight.length <= view.reach) fly(room, gain);
      flight.pop();
    }
  };
  fly(route.room, 0);
  return { route, path, value: quarry.reduce((sum, chance, room) => sum + chance * ifMissed(room), mostGain) };
}
