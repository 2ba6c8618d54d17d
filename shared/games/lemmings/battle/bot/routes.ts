/**
 * Where walkers go on ground that stays as it is. A `Spot` is a walker standing in a cell, packed into a number, and each
 * has one successor, so a route ends in an exit, a death or a loop.
 */
import { Ground, type Rows } from '../../ground.ts';
import { contextOf, giveSkill, hasWork, stepLemming } from '../../rescue/lemming.ts';
import type { TickContext } from '../../rescue/moves.ts';
import { isFloor, isWall } from '../../rescue/terrain.ts';
import { type BattleView, isGone, type Lemming, ownerOfExit, type Skill } from '../../view.ts';

/** Negative values are the ends of routes: `LOST`, or the `homeOf` a colony. */
export type Spot = number;
export const LOST: Spot = -1;

/** No job on a battle's map takes longer, except that of a basher with no wall to meet. */
export const MOST_WORK_TICKS = 40;

export function homeOf(colony: number): Spot {
  return -2 - colony;
}

export function spotOf({ row, col, direction, climber, floater }: Lemming): Spot {
  return (row << 11) | (col << 3) | (Number(floater) << 2) | (Number(climber) << 1) | Number(direction === 1);
}

export function columnOf(spot: Spot): number {
  return (spot >> 3) & 255;
}

/** The same cell and direction, without a climber's or a floater's gear. */
export function plain(spot: Spot): Spot {
  return spot & ~6;
}

export function walkerAt(spot: Spot): Lemming {
  return {
    row: spot >> 11,
    col: columnOf(spot),
    direction: spot & 1 ? 1 : -1,
    job: 'walking',
    count: 0,
    climber: (spot & 2) > 0,
    floater: (spot & 4) > 0,
    basher: false,
    fuse: null,
    by: null,
  };
}

type Layout = Pick<BattleView, 'wraps' | 'bases'>;

export class Routes {
  readonly #layout: Layout;
  readonly #context: TickContext;
  readonly #successors = new Map<Spot, Spot>();
  /** The routes that these differ from in only some columns. */
  #origin: { readonly routes: Routes; readonly columns: ReadonlySet<number> } | undefined;
  readonly blockers: readonly Lemming[];

  /** A blocker with no floor under it is about to walk again. */
  constructor(layout: Layout, rows: Rows, blockers: readonly Lemming[]) {
    const ground = new Ground(rows, layout.wraps);
    this.#layout = layout;
    this.blockers = blockers.filter(({ row, col }) => isFloor(ground.at(row + 1, col)));
    this.#context = contextOf(ground, this.blockers);
  }

  get ground(): Ground {
    return this.#context.ground;
  }

  canStand({ row, col }: Lemming): boolean {
    return isFloor(this.ground.at(row + 1, col)) && !isWall(this.ground.at(row, col));
  }

  /** Where the lemming next stands, which may be where it is. */
  land(first: Lemming): Spot {
    let lemming = first;
    while (!isGone(lemming)) {
      if (lemming.job === 'walking' && isFloor(this.ground.at(lemming.row + 1, lemming.col))) return spotOf(lemming);
      lemming = stepLemming(lemming, this.#context);
    }
    return lemming.job === 'saved' ? homeOf(ownerOfExit(this.#layout.bases, lemming)) : LOST;
  }

  /** A step depends only on the walker's column and the one ahead, so most are known already after a change. */
  next(spot: Spot): Spot {
    const [origin, col] = [this.#origin, columnOf(spot)];
    if (origin && !origin.columns.has(col) && !origin.columns.has(this.ground.wrap(col + (spot & 1 ? 1 : -1))))
      return origin.routes.next(spot);
    let next = this.#successors.get(spot);
    if (next === undefined) {
      next = this.land(stepLemming(walkerAt(spot), this.#context));
      this.#successors.set(spot, next);
    }
    return next;
  }

  /** The spots of a route, each once, up to `most` of them. */
  from(first: Spot, most: number): Spot[] {
    const spots = new Set<Spot>();
    for (let spot = first; spot >= 0 && spots.size < most && !spots.has(spot); spot = this.next(spot)) spots.add(spot);
    return [...spots];
  }

  /** The routes once the lemming has used the skill, and the lemming then. Returns nothing if the skill would be wasted. */
  after(lemming: Lemming, skill: Skill): { routes: Routes; worker: Lemming } | undefined {
    let worker = giveSkill(lemming, skill, this.ground);
    if (typeof worker === 'string') return undefined;
    if (skill === 'blocker')
      return { routes: this.#changed(this.ground.rows, [...this.blockers, worker], lemming), worker };
    const context = { ground: new Ground(this.ground.rows, this.#layout.wraps), blockers: this.#context.blockers };
    for (let tick = 0; tick < MOST_WORK_TICKS && hasWork(worker); tick++) worker = stepLemming(worker, context);
    if (hasWork(worker) || (context.ground.rows === this.ground.rows && lemming.job !== 'blocking')) return undefined;
    const blockers = this.blockers.filter((blocker) => blocker !== lemming);
    return { routes: this.#changed(context.ground.rows, blockers, lemming), worker };
  }

  /** `lemming` is the one that may have begun or ceased to block. */
  #changed(rows: Rows, blockers: readonly Lemming[], lemming: Lemming): Routes {
    const columns = new Set([lemming.col]);
    for (const [row, before] of this.ground.rows.entries()) {
      const after = rows[row] as string;
      if (after !== before)
        for (let col = 0; col < after.length; col++) if (after[col] !== before[col]) columns.add(col);
    }
    const routes = new Routes(this.#layout, rows, blockers);
    routes.#origin = { routes: this, columns };
    return routes;
  }
}
