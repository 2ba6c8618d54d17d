// The bot, which fills empty seats and stands in for whoever is away. It sees only the view, as a player does.
import type { Random, SeatId } from 'lantern-arcade';
import { distance, isFleeing, LANTERN } from './garden.ts';
import type { Input, Moth, Point, View } from './types.ts';

/** The length of trail at which it turns for home. */
const ENOUGH = 6;
/** The share of ticks on which it looks up. On the others it flies on, which gives it a person's reactions. */
const ALERTNESS = 0.25;

function targetOf({ time, endsAt, moths, sparks }: View, own: Moth): Point {
  const isLate = endsAt - time < 1000 + 7 * distance(own, LANTERN);
  if (own.trail.length >= (isLate ? 1 : ENOUGH)) return LANTERN;
  // It aims at the front of a trail, since the end will have moved on.
  const rivals = isFleeing(own, time) ? [] : moths.filter((moth) => moth !== own && !isFleeing(moth, time));
  const prey = rivals.flatMap(({ trail }) => (trail.length >= 4 ? trail.slice(0, 1) : []));
  // It leaves a spark to any moth that is nearer, or the bots would fly in one swarm.
  const free = sparks.filter((spark) => moths.every((moth) => distance(moth, spark) >= distance(own, spark)));
  const targets = [...free, ...prey].sort((one, other) => distance(own, one) - distance(own, other));
  return targets[0] ?? sparks[0] ?? LANTERN;
}

export function flutter(view: View, seat: SeatId, _memory: unknown, random: Random): { input: Input } {
  const own = view.moths.find((moth) => moth.seat === seat);
  if (!own || random.fraction() > ALERTNESS) return { input: { steer: own?.steer ?? 'up' } };
  const target = targetOf(view, own);
  const [across, down] = [target.x - own.x, target.y - own.y];
  if (Math.abs(across) > Math.abs(down)) return { input: { steer: across > 0 ? 'right' : 'left' } };
  return { input: { steer: down > 0 ? 'down' : 'up' } };
}
