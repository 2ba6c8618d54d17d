import type { SeatId, Standing } from '../../game.ts';
import { PACMAN } from './seats.ts';
import type { Actor, Result } from './view.ts';

export const PELLET_POINTS = 10;
export const POWER_PELLET_POINTS = 50;
/** For successive ghosts eaten on one power pellet. Later ones score nothing, so camping at the door does not pay. */
export const GHOST_POINTS = [200, 400, 800, 1600];
/** For the ghost that catches Pacman. */
export const CATCH_POINTS = 1600;

/** The standings of `lab` and `arcade`. `catchers` has the ghost that took each lost life. */
export function standingsOf(
  actors: readonly Actor[],
  result: Result,
  score: number,
  catchers: readonly SeatId[],
): Standing[] {
  return actors.map(({ seat }) => {
    if (seat === PACMAN) return { seat, rank: result === 'ghosts' ? 2 : 1, score };
    const catches = catchers.filter((catcher) => catcher === seat).length;
    return { seat, rank: result === 'pacman' ? 2 : 1, score: catches * CATCH_POINTS };
  });
}
