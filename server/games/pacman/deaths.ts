import type { SeatId } from '../../../shared/game.ts';
import type { Cell, PacmanView } from '../../../shared/games/pacman/view.ts';

/** A life that Pacman lost, and the cell where he was caught. */
export type Death = Cell & { readonly turn: number; readonly ghost: SeatId };

/** Collects the deaths of a `lab` match from its views. A view may be seen more than once. */
export class DeathLog {
  readonly all: Death[] = [];

  see(view: PacmanView): void {
    const meeting = view.meetings.find(({ loser }) => loser === 'pacman');
    // A view has the meetings of the turn just played, and its `turn` stops at the end of the match.
    const turn = view.result ? view.turn : view.turn - 1;
    if (!meeting || this.all.at(-1)?.turn === turn) return;
    this.all.push({ turn, row: meeting.row, col: meeting.col, ghost: meeting.ghost });
  }
}

export function deathLine({ turn, row, col, ghost }: Death): string {
  return `In turn ${turn}, ${ghost} caught Pacman at row ${row}, column ${col}.`;
}
