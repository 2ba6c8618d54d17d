/**
 * A beam search over Pacman's routes, against simulated ghosts that take the shortest path to Pacman. Unlike `safeRun`,
 * it sees that ghosts which follow Pacman around a block leave their pellets unguarded.
 */

import type { CellIndex } from '../graph.ts';
import { isPellet } from '../maze.ts';
import { POWER_TURNS } from '../view.ts';
import type { Analysis } from './analysis.ts';
import type { Forecast } from './forecast.ts';
import { type SimGhost, simGhostCell, simGhostsOf, stepSimGhost } from './simulated-ghosts.ts';

/** The route length and the beam width, which together bound the work. */
const DEPTH = 28;
const BEAM = 8;
/** The discount factor per step. */
const DISCOUNT = 0.92;
const WEIGHTS = Array.from({ length: DEPTH + 1 }, (_, step) => DISCOUNT ** step);
/** The value of eating a frightened ghost, in pellets. */
const GHOST_VALUE = 4;

/** The search's model of the ghosts. Penalties are in pellets. */
export interface Penalties {
  /** The penalty for being caught by a chasing ghost. */
  readonly chased: number;
  /** Whether a chasing ghost may reverse. */
  readonly turnsBack: boolean;
  /** The penalty for meeting a roaming ghost, to be multiplied by its probability. */
  readonly met: number;
  readonly forecast: Forecast;
  /** The penalty for eating a power pellet that may be needed later. */
  readonly waste: number;
}

interface SearchNode {
  readonly before: SearchNode | undefined;
  readonly pacman: CellIndex;
  readonly ghosts: readonly SimGhost[];
  /** Turns of power left. */
  readonly power: number;
  /** The route's discounted gains minus its penalties. */
  readonly value: number;
}

/** The value of the best route that starts with `first`. */
export function bestRouteValue(analysis: Analysis, penalties: Penalties, first: CellIndex): number {
  const { graph, pacman, nearGhosts, power } = analysis;
  const start = { before: undefined, pacman, ghosts: nearGhosts.flatMap(simGhostsOf), power, value: 0 };
  let beam = [advance(analysis, penalties, start, stepGhosts(analysis, penalties, start), first, 1)];
  for (let step = 2; step <= DEPTH; step++) {
    const next: SearchNode[] = [];
    for (const node of beam) {
      const links = graph.pacman[node.pacman] ?? [];
      const closer = stepGhosts(analysis, penalties, node);
      for (const cellIndex of links) {
        // Back-and-forth routes would fill the beam, so a route reverses only at a dead end.
        if (cellIndex === node.before?.pacman && links.length > 1) continue;
        next.push(advance(analysis, penalties, node, closer, cellIndex, step));
      }
    }
    beam = next.length > BEAM ? best(next) : next;
  }
  return Math.max(...beam.map((node) => node.value));
}

/** The best `BEAM` nodes, by insertion sort, which is much faster than `sort` on a short, nearly sorted list. */
function best(nodes: readonly SearchNode[]): SearchNode[] {
  const sorted: SearchNode[] = [];
  for (const node of nodes) {
    let place = sorted.length;
    for (; place > 0; place--) {
      const above = sorted[place - 1];
      if (!above || above.value >= node.value) break;
      if (place < BEAM) sorted[place] = above;
    }
    if (place < BEAM) sorted[place] = node;
  }
  return sorted;
}

/** Moves are simultaneous, so the ghosts aim at Pacman's cell before its move. */
function stepGhosts(
  { graph, distancesTo }: Analysis,
  { turnsBack }: Penalties,
  { pacman, ghosts, power }: SearchNode,
): readonly SimGhost[] {
  // A frightened ghost may go anywhere, so the best guess is that it stays.
  if (power > 0) return ghosts;
  const toPacman = distancesTo(pacman);
  return ghosts.map((ghost) => stepSimGhost(graph.ghost, ghost, toPacman, turnsBack));
}

/**
 * Simulates the `step`th turn of a route. A predicted catch is uncertain, so the route continues without that ghost.
 */
function advance(
  analysis: Analysis,
  penalties: Penalties,
  before: SearchNode,
  closer: readonly SimGhost[],
  pacman: CellIndex,
  step: number,
): SearchNode {
  const tile = analysis.tiles.charAt(pacman);
  const eats = isPellet(tile) && !hasPassed(before, pacman);
  const power = eats && tile === 'O' ? POWER_TURNS : before.power;
  const ghosts = unmet(before.ghosts, power > 0 ? before.ghosts : closer, pacman);
  const pelletValue = eats ? 1 - (tile === 'O' ? penalties.waste : 0) : 0;
  const met = (before.ghosts.length - ghosts.length) / 2;
  const ghostValue =
    power > 0 ? met * GHOST_VALUE : -met * penalties.chased - penalties.forecast.risk(pacman, step) * penalties.met;
  const value = before.value + (pelletValue + ghostValue) * (WEIGHTS[step] ?? 0);
  return { before, pacman, ghosts, power: Math.max(power - 1, 0), value };
}

/** The ghosts that are not in Pacman's cell before or after their step. Reuses `after` if that is all of them. */
function unmet(before: readonly SimGhost[], after: readonly SimGhost[], pacman: CellIndex): readonly SimGhost[] {
  const misses = (ghost: SimGhost, index: number): boolean =>
    simGhostCell(ghost) !== pacman && simGhostCell(before[index] ?? ghost) !== pacman;
  return after.every(misses) ? after : after.filter(misses);
}

function hasPassed(last: SearchNode, cellIndex: CellIndex): boolean {
  for (let node: SearchNode | undefined = last; node; node = node.before) {
    if (node.pacman === cellIndex) return true;
  }
  return false;
}
