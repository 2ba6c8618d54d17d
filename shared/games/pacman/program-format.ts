/** What a program reads each turn, and how its answer is read. docs/bots.md describes both. */
import type { SeatId } from '../../game.ts';
import { widthOf } from './maze.ts';
import type { Move, PacmanView } from './view.ts';

/** A program's five letters are for these, in this order. */
const LETTERED: readonly Move[] = ['left', 'right', 'up', 'down', 'none'];
export const USUAL_LETTERS = 'LRUDN';

/** Five different letters or digits, in capitals, or nothing if `typed` is not that. */
export function readLetters(typed: string): string | undefined {
  const letters = typed.trim().toUpperCase();
  return /^[A-Z0-9]{5}$/.test(letters) && new Set(letters).size === 5 ? letters : undefined;
}

export function turnInput({ maze, actors, power, turn, lives }: PacmanView, seat: SeatId, letters: string): string {
  const [pacman, ...ghosts] = actors.map(({ row, col }) => `${row} ${col}`);
  const who = actors.findIndex((actor) => actor.seat === seat);
  const last = letters[LETTERED.indexOf(actors[who]?.direction ?? 'none')];
  const size = `${maze.length} ${widthOf(maze)}`;
  return `${[size, ...maze, pacman, ghosts.length, ...ghosts, power, turn, lives, who, last].join('\n')}\n`;
}

/** The first character of the output that is not white space. */
export function answerIn(output: string): string | undefined {
  return /\S/u.exec(output)?.[0];
}

export function moveOf(answer: string, letters: string): Move | undefined {
  return LETTERED[[...letters].indexOf(answer.toUpperCase())];
}
