/** What will become of a lemming if nobody gives another skill. It runs the rules' own movement. */
import { stepInBattle } from './battle/lemming.ts';
import { DeferredGround, type Edit, Ground, type Rows } from './ground.ts';
import { contextOf, giveSkill, hasWork, isStill, stepLemming } from './rescue/lemming.ts';
import { type BattleView, isGone, type Lemming, type RescueView, type Skill } from './view.ts';

export type Scene =
  Pick<RescueView, 'rules' | 'rows' | 'lemmings'> | Pick<BattleView, 'rules' | 'rows' | 'lemmings' | 'wraps'>;

export interface Forecast {
  /** The lemming now, and after each tick. */
  readonly path: readonly Lemming[];
  /** What it builds and digs, in order. */
  readonly edits: readonly Edit[];
}

/** A basher may never meet a wall of earth. */
const MOST_TICKS = 160;
/** How far a climber or a floater is followed, since those skills have no end. */
const WALK_TICKS = 16;

/** Follows the lemming until the skill's work is done and it has landed. Returns nothing if it cannot take the skill. */
export function forecastSkill(scene: Scene, index: number, skill: Skill): Forecast | undefined {
  const lemming = scene.lemmings[index];
  const skilled = lemming && giveSkill(lemming, skill, new Ground(scene.rows, wraps(scene)));
  if (!skilled || typeof skilled === 'string') return undefined;
  const least = skill === 'climber' || skill === 'floater' ? WALK_TICKS : 0;
  const isDone = (one: Lemming, ticks: number): boolean =>
    isStill(one) || ticks === MOST_TICKS || (ticks >= least && one.job === 'walking' && !hasWork(one));
  return follow(scene, index, skilled, isDone);
}

/** Follows the lemming, as it is, for this many ticks or until it has gone. */
export function forecastTicks(scene: Scene, index: number, most: number): Forecast {
  return follow(scene, index, scene.lemmings[index] as Lemming, (one, ticks) => isGone(one) || ticks === most);
}

function wraps(scene: Scene): boolean {
  return scene.rules === 'battle' && scene.wraps;
}

/** Only workers and blockers affect another lemming, so the rest are left out. */
function follow(
  scene: Scene,
  index: number,
  first: Lemming,
  isDone: (one: Lemming, ticks: number) => boolean,
): Forecast {
  const matters = (one: Lemming): boolean => hasWork(one) || one.job === 'blocking';
  const earlier = scene.lemmings.slice(0, index).filter(matters);
  let cast: readonly Lemming[] = [...earlier, first, ...scene.lemmings.slice(index + 1).filter(matters)];
  let rows: Rows = scene.rows;
  const step = scene.rules === 'battle' ? stepInBattle : stepLemming;
  const path = [first];
  const edits: Edit[] = [];
  while (!isDone(path.at(-1) as Lemming, path.length - 1)) {
    const ground = scene.rules === 'battle' ? new DeferredGround(rows, scene.wraps) : new Ground(rows);
    const context = contextOf(ground, cast);
    cast = cast.map((one, place) => {
      if (place === earlier.length) {
        const probe = new DeferredGround(ground.rows, wraps(scene));
        path.push(step(one, { ...context, ground: probe }));
        edits.push(...probe.edits);
      }
      return isGone(one) ? one : step(one, context);
    });
    rows = ground instanceof DeferredGround ? ground.settled() : ground.rows;
  }
  return { path, edits };
}

/** A lemming is rescued just in time if it would have died within this many ticks, and now lives for twice as many. */
export const DANGER_TICKS = 8;

/** If a lemming was rescued just in time between two scenes, returns the ticks that it had left. */
export function ticksSpared(before: Scene, after: Scene, index: number): number | undefined {
  const dies = (path: readonly Lemming[]): boolean => path.some((one) => isGone(one) && one.job !== 'saved');
  const { path } = forecastTicks(before, index, DANGER_TICKS);
  return dies(path) && !dies(forecastTicks(after, index, 2 * DANGER_TICKS).path) ? path.length - 1 : undefined;
}
