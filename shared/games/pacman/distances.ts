import { DIRECTIONS } from './maze.ts';

/** `row * width + col`. */
export type Spot = number;

/** For each cell, the cells that are one step away. */
export type Links = readonly (readonly Spot[])[];

/** Further than any path in the largest maze. */
export const UNREACHABLE = 0x7fff;

/** A scratch buffer shared by all searches, to avoid allocation. */
const queue = new Int16Array(UNREACHABLE);

const EXITS = DIRECTIONS.length;
const exitTables = new WeakMap<Links, Int16Array>();

/** The distance from the nearest source to every cell within `range`, by breadth-first search. */
export class Distances {
  /** The cells that were reached, nearest first. */
  readonly reached: Int16Array;
  readonly #steps: Int16Array;

  constructor(links: Links, sources: Iterable<Spot>, range = UNREACHABLE) {
    const steps = new Int16Array(links.length).fill(UNREACHABLE);
    const exits = exitsOf(links);
    let queued = 0;
    for (const source of sources) {
      if (steps[source] === UNREACHABLE) queue[queued++] = source;
      steps[source] = 0;
    }
    for (let done = 0; done < queued; done++) {
      const spot = queue[done] ?? 0;
      const further = (steps[spot] ?? 0) + 1;
      if (further > range) break;
      for (let exit = spot * EXITS; exit < (spot + 1) * EXITS; exit++) {
        const next = exits[exit] ?? spot;
        if (steps[next] !== UNREACHABLE) continue;
        steps[next] = further;
        queue[queued++] = next;
      }
    }
    this.#steps = steps;
    this.reached = queue.slice(0, queued);
  }

  at(spot: Spot): number {
    return this.#steps[spot] ?? UNREACHABLE;
  }
}

/** The adjacency lists as one flat array, for CPU cache locality. A blocked exit points back at its own cell. */
function exitsOf(links: Links): Int16Array {
  const known = exitTables.get(links);
  if (known) return known;
  const exits = new Int16Array(links.length * EXITS);
  links.forEach((ways, spot) => {
    for (let exit = 0; exit < EXITS; exit++) exits[spot * EXITS + exit] = ways[exit] ?? spot;
  });
  exitTables.set(links, exits);
  return exits;
}
