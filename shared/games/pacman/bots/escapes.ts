/** Pacman's ways out, as the tree of its shortest paths. A ghost on any spot of it shuts the whole branch beyond. */
import type { Distances, Links, Spot } from '../distances.ts';

/** How many spots round Pacman the tree covers. */
const TREE_SIZE = 100;

interface Branch {
  readonly spot: Spot;
  /** Pacman's steps to get here. */
  readonly steps: number;
  /** One step nearer to Pacman. */
  readonly parent: Branch | undefined;
  shut: boolean;
  /** How many open spots lie here and beyond. */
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

  /** Shuts the branch in range that this ghost can best guard, and gives its first spot. A post is worth less the later it gets there. */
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
