/** An outside program together with the letters that it uses for Pacman's moves. */
import type { SeatId } from '../../../shared/game.ts';
import type { Move, PacmanView } from '../../../shared/games/pacman/view.ts';
import { type CommandLine, findProgram, type Program } from '../../programs/command.ts';
import { ProgramPlayer, type RunOptions } from '../../programs/program-player.ts';
import type { ProgramReport } from '../../programs/report.ts';
import { pacmanFormat } from './program-format.ts';

export interface PacmanProgram extends Program {
  readonly letters: string;
}

export interface PacmanProgramReport extends ProgramReport {
  readonly letters: string;
}

/** Throws a `Failure` if the program does not exist. */
export function findPacmanProgram(
  command: CommandLine,
  options: Pick<PacmanProgram, 'folder' | 'letters' | 'persistent'>,
): PacmanProgram {
  return { ...findProgram(command, options), letters: options.letters };
}

export class PacmanProgramPlayer extends ProgramPlayer<PacmanView, Move> {
  readonly #letters: string;

  constructor(program: PacmanProgram, seat: SeatId, options: RunOptions) {
    super(program, pacmanFormat(program.letters), seat, options);
    this.#letters = program.letters;
  }

  override get report(): PacmanProgramReport {
    return { ...super.report, letters: this.#letters };
  }
}
