import type { Distances, Links, Spot } from '../distances.ts';

/** How many cells around Pacman the escape tree covers. */
const TREE_SIZE = 100;

interface Branch {
  readonly spot: Spot;
  /** Pacman's steps to get here. */
  readonly steps: number;
  /** One step nearer to Pacman. */
  readonly parent: Branch | undefined;
  shut: boolean;
  /** The number of unblocked cells in this subtree. */
  room: number;
}

export class Escapes {
  /** Parents come before their children. */
  readonly #branches: readonly Branch[];

  constructor(links: Links, fromPacman: Distances) {
    const bySpot = new Map<Spot, Branch>();
    for (const spot of fromPacman.reached.slice(1, TREE_SIZE + 1)) {
      const steps = fromPacman.at(spot);
      const parent = bySpot.get(links[spot]?.find((next) => fromPacman.at(next) === steps - 1) ?? spot);
      bySpot.set(spot, { spot, steps, parent, shut: false, room: 0 });
    }
    this.#branches = [...bySpot.values()];
  }

  /**
   * Blocks the subtree that this ghost can best guard within `range`, and returns its root. A subtree's value is its
   * size, discounted by how much later than Pacman the ghost would arrive.
   */
  shutBest(fromGhost: Distances, range: number): Spot | undefined {
    this.#measure();
    let best: Branch | undefined;
    let bestWorth = 0;
    for (const branch of this.#branches) {
      const steps = fromGhost.at(branch.spot);
      const worth = branch.room / (1 + Math.max(steps - branch.steps, 0));
      if (steps > range || worth <= bestWorth) continue;
      best = branch;
      bestWorth = worth;
    }
    if (best) best.shut = true;
    return best?.spot;
  }

  #measure(): void {
    for (const branch of this.#branches) {
      if (branch.parent?.shut) branch.shut = true;
      branch.room = branch.shut ? 0 : 1;
    }
    for (const { parent, room } of this.#branches.toReversed()) {
      if (parent) parent.room += room;
    }
  }
}
