// Views come 20 times a second, and a screen draws 60 or more. This fills in the frames between.
import { mix, TICK_MS, turnBetween } from '../garden.ts';
import type { Moth, View } from '../types.ts';

/** A little over a tick, so that a late view does not bring the moths to a halt. */
const GLIDE_MS = 1.4 * TICK_MS;

function between(from: View, to: View, share: number): View {
  const moths = to.moths.map((moth): Moth => {
    const old = from.moths.find(({ seat }) => seat === moth.seat) ?? moth;
    const heading = (old.heading + turnBetween(old.heading, moth.heading) * share + 360) % 360;
    const trail = moth.trail.map((spark, index) => mix(old.trail[index] ?? spark, spark, share));
    return { ...moth, ...mix(old, moth, share), heading, trail };
  });
  return { ...to, moths, time: from.time + (to.time - from.time) * share };
}

/** Returns a function for each frame, which moves from what was last drawn towards the latest view. */
export function glider(first: View): (latest: View, elapsed: number) => View {
  let [from, to, drawn, share] = [first, first, first, 1];
  return (latest, elapsed) => {
    if (latest !== to) {
      // A seek in a replay, or a return after a drop, is a jump.
      const isJump = latest.time < to.time || latest.time > to.time + 10 * TICK_MS;
      [from, to, share] = [isJump ? latest : drawn, latest, 0];
    }
    share = Math.min(1, share + elapsed / GLIDE_MS);
    drawn = between(from, to, share);
    return drawn;
  };
}
