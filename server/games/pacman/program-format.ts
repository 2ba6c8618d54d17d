/** What a Pacman program reads each turn, and how its answer is parsed. docs/bots.md describes both. */
import type { SeatId } from '../../../shared/game.ts';
import { FIRST_TURN_TIMEOUTS } from '../../../shared/games/pacman/lab/match.ts';
import { widthOf } from '../../../shared/games/pacman/maze.ts';
import type { Move, PacmanView } from '../../../shared/games/pacman/view.ts';
import type { ProgramFormat } from '../../programs/format.ts';

/** The moves that a program's five letters stand for, in order. */
const MOVES: readonly Move[] = ['left', 'right', 'up', 'down', 'none'];
export const DEFAULT_LETTERS = 'LRUDN';

/** Returns `typed` in capitals if it is five different letters or digits, and otherwise undefined. */
export function readLetters(typed: string): string | undefined {
  const letters = typed.trim().toUpperCase();
  return /^[A-Z0-9]{5}$/.test(letters) && new Set(letters).size === 5 ? letters : undefined;
}

export function pacmanFormat(letters: string): ProgramFormat<PacmanView, Move> {
  return {
    firstTurnFactor: FIRST_TURN_TIMEOUTS,
    turnNumber: ({ turn }) => turn,
    turnText: (view, seat) => turnText(view, seat, letters),
    readAnswer(output) {
      const text = /\S/u.exec(output)?.[0];
      if (text === undefined) return undefined;
      const move = MOVES[[...letters].indexOf(text.toUpperCase())];
      const whole = output.trim();
      // The move's own name, such as "Left", is only the move.
      return { text, move, hasExtra: whole !== text && whole.toLowerCase() !== move };
    },
    fallbackMove: lastMove,
    validAnswers: letters,
    unknownAnswerAdvice:
      'If it has other letters for left, right, up, down and none, name them, as in --letters EDCBN.',
  };
}

function turnText(view: PacmanView, seat: SeatId, letters: string): string {
  const { maze, actors, power, turn, lives } = view;
  const [pacman, ...ghosts] = actors.map(({ row, col }) => `${row} ${col}`);
  const who = actors.findIndex((actor) => actor.seat === seat);
  const last = letters[MOVES.indexOf(lastMove(view, seat))];
  const size = `${maze.length} ${widthOf(maze)}`;
  return `${[size, ...maze, pacman, ghosts.length, ...ghosts, power, turn, lives, who, last].join('\n')}\n`;
}

function lastMove({ actors }: PacmanView, seat: SeatId): Move {
  return actors.find((actor) => actor.seat === seat)?.direction ?? 'none';
}
