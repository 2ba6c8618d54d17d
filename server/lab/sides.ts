/** The sides on which entrants are ranked. Pacman has two, and every other game has one. */
import type { SeatId } from '../../shared/game.ts';
import type { FixtureReport } from './play-fixture.ts';

export const SIDES = ['pacman', 'ghost', 'player'] as const;
export type EntrantSide = (typeof SIDES)[number];

interface Scoring {
  readonly heading: string;
  /** The result that counts as a win. */
  readonly win: FixtureReport['result'];
  /** Ghosts are ranked by Pacman's score. */
  readonly lowerIsBetter: boolean;
}

export const SCORING: Readonly<Record<EntrantSide, Scoring>> = {
  pacman: { heading: 'Pacman, by mean score', win: 'pacman', lowerIsBetter: false },
  ghost: { heading: 'Ghosts, by mean score conceded', win: 'ghosts', lowerIsBetter: true },
  player: { heading: 'Programs, by mean score', win: 'won', lowerIsBetter: false },
};

/** Whether an entrant of this side would have the seat. Outside Pacman only one program plays, whatever its seat is called. */
export function isOnSide(seat: SeatId, side: EntrantSide): boolean {
  return side === 'player' || (seat === 'pacman') === (side === 'pacman');
}
