/**
 * Cooperating ghosts. The nearest chases Pacman, and each of the others heads for the post (a cell) that blocks the
 * most of Pacman's remaining escape routes. They share no state: each derives the same plan from the same view.
 */
import type { Adjacency, CellIndex, Distances } from '../graph.ts';
import { graphOf, toCellIndex } from '../graph.ts';
import type { Actor, Move, PacmanView } from '../view.ts';
import { isSmall, searchFrom } from './distance-cache.ts';
import { cheapest, preferring, type Situation } from './strategy.ts';

/** At most this many ghosts get a post, within this many steps, which bounds the work in a large maze. */
const MAX_POSTS = 6;
const POST_RANGE = { small: 40, large: 16 };

interface Plan {
  /** Pacman's distance to each cell. */
  readonly fromPacman: Distances;
  /** A ghost's distance to Pacman. It differs because only ghosts can enter the house, and only Pacman the tunnels. */
  readonly toPacman: Distances;
  /** The distances to its post, for each ghost that has one. The rest chase Pacman directly. */
  readonly toPosts: ReadonlyMap<Actor, Distances>;
}

/** Keyed by the immutable actor list, so that the plan is computed once per turn. */
const plans = new WeakMap<readonly Actor[], Plan>();

export function pack(situation: Situation): Move {
  const { view, self, pacman, random } = situation;
  const plan = plans.get(view.actors) ?? makePlan(view, pacman);
  plans.set(view.actors, plan);
  const { fromPacman, toPacman, toPosts } = plan;
  const here = toCellIndex(view.maze, self);
  const candidates = random.shuffled(situation.candidates);

  // Head on, the gap closes by two cells a turn. A ghost further off than that arrives after the power has run out.
  const inDanger = Math.min(fromPacman.at(here), toPacman.at(here)) <= 2 * view.power;
  if (inDanger) return cheapest(candidates, (candidate) => -fromPacman.at(candidate.cellIndex));

  const toGoal = toPosts.get(self) ?? toPacman;
  if (toGoal.at(here) === 0) return 'none';
  // A blocked ghost that stepped back into the house would hold up those behind it.
  const { toOutside } = graphOf(view.maze);
  const outward = preferring(
    candidates,
    (candidate) =>
      toOutside.at(candidate.cellIndex) <= toOutside.at(here) || toGoal.at(candidate.cellIndex) < toGoal.at(here),
  );
  return cheapest(outward, (candidate) => toGoal.at(candidate.cellIndex));
}

function makePlan({ maze, actors, power }: PacmanView, pacman: Actor): Plan {
  const graph = graphOf(maze);
  const range = isSmall(graph.ghost) ? POST_RANGE.small : POST_RANGE.large;
  const prey = toCellIndex(maze, pacman);
  const fromPacman = searchFrom(graph.pacman, prey, Math.max(range, 2 * power + 1));
  const toPacman = searchFrom(graph.ghost, prey);
  const gap = (ghost: Actor): number => toPacman.at(toCellIndex(maze, ghost));
  const nearest = actors.slice(1).sort((one, other) => gap(one) - gap(other));

  const escapes = new EscapeTree(graph.pacman, fromPacman);
  const toPosts = new Map<Actor, Distances>();
  for (const ghost of nearest.slice(0, MAX_POSTS)) {
    const fromGhost = searchFrom(graph.ghost, toCellIndex(maze, ghost), range);
    const post = escapes.blockBest(fromGhost, range);
    if (post === undefined || ghost === nearest[0]) continue;
    toPosts.set(ghost, searchFrom(graph.ghost, post, fromGhost.at(post)));
  }
  return { fromPacman, toPacman, toPosts };
}

/** How many cells around Pacman the escape tree covers. */
const TREE_SIZE = 100;

interface Branch {
  readonly cellIndex: CellIndex;
  /** Pacman's steps to get here. */
  readonly steps: number;
  /** One step nearer to Pacman. */
  readonly parent: Branch | undefined;
  blocked: boolean;
  /** The number of unblocked cells in this subtree. */
  size: number;
}

/** Pacman's escape routes, as its shortest-path tree. A ghost on a cell blocks that cell's whole subtree. */
class EscapeTree {
  /** Parents come before their children. */
  readonly #branches: readonly Branch[];

  constructor(links: Adjacency, fromPacman: Distances) {
    const byCell = new Map<CellIndex, Branch>();
    for (const cellIndex of fromPacman.reached.slice(1, TREE_SIZE + 1)) {
      const steps = fromPacman.at(cellIndex);
      const parent = byCell.get(links[cellIndex]?.find((next) => fromPacman.at(next) === steps - 1) ?? cellIndex);
      byCell.set(cellIndex, { cellIndex, steps, parent, blocked: false, size: 0 });
    }
    this.#branches = [...byCell.values()];
  }

  /**
   * Blocks the subtree that this ghost can best guard within `range`, and returns its root. A subtree's value is its
   * size, discounted by how much later than Pacman the ghost would arrive.
   */
  blockBest(fromGhost: Distances, range: number): CellIndex | undefined {
    this.#measure();
    let best: Branch | undefined;
    let bestValue = 0;
    for (const branch of this.#branches) {
      const steps = fromGhost.at(branch.cellIndex);
      const value = branch.size / (1 + Math.max(steps - branch.steps, 0));
      if (steps > range || value <= bestValue) continue;
      best = branch;
      bestValue = value;
    }
    if (best) best.blocked = true;
    return best?.cellIndex;
  }

  #measure(): void {
    for (const branch of this.#branches) {
      if (branch.parent?.blocked) branch.blocked = true;
      branch.size = branch.blocked ? 0 : 1;
    }
    for (const { parent, size } of this.#branches.toReversed()) {
      if (parent) parent.size += size;
    }
  }
}
