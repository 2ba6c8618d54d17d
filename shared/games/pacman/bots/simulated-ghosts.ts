/**
 * The ghosts of the beam search, which take a shortest path to Pacman. Each real ghost is simulated twice, with
 * opposite tie-breaks. One decision moves thousands of them, so each is packed into one number.
 */
import { type Adjacency, type CellIndex, UNREACHABLE } from '../graph.ts';
import type { DistanceLookup, Ghost } from './analysis.ts';

/** From the lowest bit: the ghost's cell, its previous cell, and whether the last of equal moves wins a tie. */
export type SimGhost = number;

/** Enough for a maze of 128 by 128. */
const INDEX_BITS = 14;
const INDEX_MASK = (1 << INDEX_BITS) - 1;
const TAKES_LAST = 1 << (2 * INDEX_BITS);

export function simGhostsOf({ cellIndex, cameFrom }: Ghost): SimGhost[] {
  const ghost = cellIndex | (cameFrom << INDEX_BITS);
  return [ghost, ghost | TAKES_LAST];
}

export function simGhostCell(ghost: SimGhost): CellIndex {
  return ghost & INDEX_MASK;
}

export function stepSimGhost(links: Adjacency, ghost: SimGhost, toAim: DistanceLookup, turnsBack: boolean): SimGhost {
  const cellIndex = simGhostCell(ghost);
  const cameFrom = (ghost >> INDEX_BITS) & INDEX_MASK;
  const takesLast = ghost & TAKES_LAST;
  let best = cameFrom;
  let least = UNREACHABLE + 1;
  for (const next of links[cellIndex] ?? []) {
    if (next === cameFrom && !turnsBack) continue;
    const steps = toAim.at(next);
    if (steps < least || (steps === least && takesLast)) {
      best = next;
      least = steps;
    }
  }
  return best | (cellIndex << INDEX_BITS) | takesLast;
}
