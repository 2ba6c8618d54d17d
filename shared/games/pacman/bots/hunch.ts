import type { Survey } from './survey.ts';

export type Hunch = {
  /** From 0, for ghosts that always take a shortest path to Pacman, to 1 for ghosts that often stray from it. */
  readonly roaming: number;
  /** Turns since the score last changed. */
  readonly hunger: number;
  readonly score: number;
};

export const FIRST_HUNCH: Hunch = { roaming: 0.5, hunger: 0, score: 0 };

/** The fraction by which a stray step moves `roaming` towards 1, and its decay factor in a turn without one. */
const SURPRISE = 0.3;
const FADING = 0.97;
/** A ghost within this many steps of another may have been blocked, so its step is ignored. */
const CROWDED = 3;

export function revised(hunch: Hunch, survey: Survey, score: number): Hunch {
  return { roaming: roamingAfter(hunch, survey), hunger: score === hunch.score ? hunch.hunger + 1 : 0, score };
}

function roamingAfter({ roaming }: Hunch, { nearGhosts, gapsTo, pacmanCameFrom, power }: Survey): number {
  if (power > 0) return roaming;
  const toPacman = gapsTo(pacmanCameFrom);
  const strayed = nearGhosts.some(
    (ghost) =>
      toPacman.at(ghost.spot) > toPacman.at(ghost.cameFrom) &&
      nearGhosts.every((other) => other === ghost || gapsTo(ghost.cameFrom).at(other.spot) > CROWDED),
  );
  return strayed ? roaming + (1 - roaming) * SURPRISE : roaming * FADING;
}
