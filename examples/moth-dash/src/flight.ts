// One tick: the moths fly, gather, steal and score, and new sparks appear.
import { type MatchTime, Random, type SeatId } from 'lantern-arcade';
import type { Direction } from 'lantern-arcade/kit';
import { distance, EDGE, HEADINGS, HOME, isFleeing, LANTERN, mix, radians, turnBetween, worth } from './garden.ts';
import type { Moth, Point, State } from './types.ts';

/** Units and degrees a tick. */
const SPEED = 12;
const TURN = 30;
/** How near a moth must come to take a loose spark, and one from a trail. */
const GATHER = 48;
const STEAL = 28;
/** The space between the sparks of a trail. */
const GAP = 36;
const HEDGE = EDGE - 60;

// Whole numbers keep the views small. `| 0` turns -0, which JSON cannot hold, into 0.
const rounded = ({ x, y }: Point): Point => ({ x: Math.round(x) | 0, y: Math.round(y) | 0 });

function ahead({ x, y }: Point, heading: number, length: number): Point {
  return rounded({ x: x + length * Math.cos(radians(heading)), y: y + length * Math.sin(radians(heading)) });
}

/** A new moth starts beside the lantern, and faces away from it. */
export function hatch(seat: SeatId, bearing: number, score: number): Moth {
  const heading = Math.round(bearing);
  const steer = heading < 45 || heading >= 315 ? 'right' : heading < 135 ? 'down' : heading < 225 ? 'left' : 'up';
  return { seat, ...ahead(LANTERN, heading, 2 * HOME), heading, steer, trail: [], score, deed: null };
}

/** A moth that flies at the hedge is turned along it, so one that nobody steers never reaches the lantern. */
function insideHedge({ x, y, steer }: Moth): Direction {
  if (steer === 'left' && x < -HEDGE) return 'up';
  if (steer === 'right' && x > HEDGE) return 'down';
  if (steer === 'up' && y < -HEDGE) return 'right';
  if (steer === 'down' && y > HEDGE) return 'left';
  return steer;
}

function fly(moth: Moth): Moth {
  const clamp = (value: number, most: number): number => Math.max(-most, Math.min(most, value));
  const steer = insideHedge(moth);
  const heading = (moth.heading + clamp(turnBetween(moth.heading, HEADINGS[steer]), TURN) + 360) % 360;
  const { x, y } = ahead(moth, heading, SPEED);
  const place = { x: clamp(x, HEDGE + SPEED), y: clamp(y, HEDGE + SPEED) };
  // Each spark is pulled after the one before it. One that was just taken has to catch up.
  const trail: Point[] = [];
  for (const spark of moth.trail) {
    const leader = trail.at(-1) ?? place;
    const gap = distance(spark, leader);
    trail.push(gap > GAP ? rounded(mix(spark, leader, Math.min(gap - GAP, 3 * SPEED) / gap)) : spark);
  }
  return { ...moth, ...place, steer, heading, trail };
}

/** The moth of `seat` cuts a trail that it touches, and takes everything from there to the end. */
function steal(moths: readonly Moth[], seat: SeatId, at: MatchTime): readonly Moth[] {
  const thief = moths.find((moth) => moth.seat === seat);
  if (!thief || isFleeing(thief, at)) return moths;
  const touches = (spark: Point): boolean => distance(thief, spark) < STEAL;
  const victim = moths.find((moth) => moth !== thief && !isFleeing(moth, at) && moth.trail.some(touches));
  if (!victim) return moths;
  const cut = victim.trail.findIndex(touches);
  const loot = victim.trail.slice(cut);
  const deed = { kind: 'theft', value: loot.length, at, x: thief.x, y: thief.y } as const;
  return moths.map((moth) => {
    if (moth === thief) return { ...moth, trail: [...moth.trail, ...loot], deed };
    return moth === victim ? { ...moth, trail: moth.trail.slice(0, cut) } : moth;
  });
}

function deliver(moth: Moth, at: MatchTime): Moth {
  if (moth.trail.length === 0 || distance(moth, LANTERN) > HOME) return moth;
  const value = worth(moth.trail.length);
  return { ...moth, trail: [], score: moth.score + value, deed: { kind: 'haul', value, at, x: moth.x, y: moth.y } };
}

/** Makes up the number of sparks, loose or carried, so that few are left while someone hoards them. */
export function kindle(state: State): State {
  const random = new Random(state.random);
  const wanted = state.moths.reduce((sum, { trail }) => sum + 4 - trail.length, 8);
  const sparks = [...state.sparks];
  while (sparks.length < wanted) {
    const spark = { x: random.below(2 * HEDGE) - HEDGE, y: random.below(2 * HEDGE) - HEDGE };
    if (distance(spark, LANTERN) > 2.5 * HOME) sparks.push(spark);
  }
  return sparks.length === state.sparks.length ? state : { ...state, sparks, random: random.state };
}

export function tick(state: State, time: MatchTime): State {
  let { sparks } = state;
  let moths: readonly Moth[] = state.moths.map(fly).map((moth) => {
    const found = sparks.find((spark) => distance(moth, spark) < GATHER);
    if (!found) return moth;
    sparks = sparks.filter((spark) => spark !== found);
    return { ...moth, trail: [...moth.trail, found] };
  });
  // If two moths cross each other's trails, the first to steal gets away. A fixed order would favour the low seats.
  const random = new Random(state.random);
  for (const { seat } of random.shuffled(moths)) moths = steal(moths, seat, time);
  return kindle({ ...state, time, sparks, moths: moths.map((moth) => deliver(moth, time)), random: random.state });
}
