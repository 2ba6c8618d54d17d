/** The four ghosts of the original arcade game. They differ only in their target cell. */

import { graphOf, toCellIndex } from '../graph.ts';
import { ahead, OPPOSITE, squaredDistance, widthOf } from '../maze.ts';
import type { Cell, Move } from '../view.ts';
import { cheapest, onward, preferring, type Situation, type Strategy, wander } from './strategy.ts';

interface Character {
  readonly corner: readonly ['north' | 'south', 'west' | 'east'];
  target(situation: Situation, corner: Cell): Cell;
}

/** Clyde heads for his corner when he is nearer to Pacman than this many cells. */
const CLYDE_RANGE = 8;

export const blinky = ghost({ corner: ['north', 'east'], target: ({ pacman }) => pacman });

export const pinky = ghost({ corner: ['north', 'west'], target: ({ pacman }) => ahead(pacman, pacman.direction, 4) });

export const inky = ghost({
  corner: ['south', 'east'],
  target({ view, self, pacman }: Situation): Cell {
    // The view does not say which bot plays which seat, so the first ghost is assumed to be Blinky.
    const leader = view.actors[1] ?? self;
    const pivot = ahead(pacman, pacman.direction, 2);
    return { row: 2 * pivot.row - leader.row, col: 2 * pivot.col - leader.col };
  },
});

export const clyde = ghost({
  corner: ['south', 'west'],
  target: ({ self, pacman }, corner) => (squaredDistance(self, pacman) >= CLYDE_RANGE ** 2 ? pacman : corner),
});

function ghost(character: Character): Strategy {
  return (situation: Situation): Move => {
    const { view, self, candidates, modeChanged } = situation;
    if (view.power > 0) return wander(situation);

    const { toOutside } = graphOf(view.maze);
    const inHouse = toOutside.at(toCellIndex(view.maze, self)) > 0;
    if (inHouse) return cheapest(candidates, (candidate) => toOutside.at(candidate.cellIndex));

    const outdoors = preferring(candidates, (candidate) => toOutside.at(candidate.cellIndex) === 0);
    const allowed = modeChanged
      ? preferring(outdoors, (candidate) => candidate.move === OPPOSITE[self.direction])
      : onward(outdoors, self);
    const target = targetOf(character, situation);
    return cheapest(allowed, (candidate) => squaredDistance(candidate.cell, target));
  };
}

function targetOf(character: Character, situation: Situation): Cell {
  const { maze, mode } = situation.view;
  const [end, side] = character.corner;
  const corner = { row: end === 'north' ? 0 : maze.length - 1, col: side === 'west' ? 0 : widthOf(maze) - 1 };
  return mode === 'scatter' ? corner : character.target(situation, corner);
}
