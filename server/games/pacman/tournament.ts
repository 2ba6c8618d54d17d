/** What a tournament needs to know about Pacman: its two sides, its bots and its mazes. */
import { pacman } from '../../../shared/games/pacman/game.ts';
import type { Options } from '../../../shared/games/pacman/options.ts';
import { seatsFor } from '../../../shared/games/pacman/seats.ts';
import type { PacmanView } from '../../../shared/games/pacman/view.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { tidyLine } from '../../../shared/text.ts';
import { Failure } from '../../failure.ts';
import { mazeOption } from './mazes.ts';
import { pacmanFormat } from './program-format.ts';

export { MOST_GHOSTS } from '../../../shared/games/pacman/options.ts';

export type PacmanSide = 'pacman' | 'ghost';

/** The bot that plays Pacman when every entrant is a ghost. */
export const DEFAULT_PACMAN_BOT = 'expert';

export function botsOf(side: PacmanSide): readonly string[] {
  return seatsFor(1)[side === 'pacman' ? 0 : 1]?.bots ?? [];
}

/** Returns `bot`, or throws a `Failure` if it is none of the `bots` that play `what`. */
export function checkBot(bot: string, bots: readonly string[], what: string): string {
  if (bots.includes(bot)) return bot;
  const others = bots.length > 0 ? `These do: ${bots.join(', ')}.` : 'None does, with these options.';
  throw new Failure(tidyLine(`no built-in bot named "${bot}" plays ${what}. ${others}`));
}

export interface MazeSetup {
  /** As written in the tournament's file. */
  readonly maze: string;
  readonly options: Options;
  /** The built-in bot for each ghost's seat. */
  readonly ghosts: readonly string[];
}

interface MatchSettings {
  /** A count, or a list of built-in bots. */
  readonly ghosts?: number | readonly string[];
  readonly timeout?: number;
  readonly maxTurns?: number;
}

/** Throws a `Failure` if the maze cannot be played with these settings. A path is relative to `folder`. */
export async function setUpMaze(
  maze: string,
  folder: string,
  { ghosts, timeout, maxTurns }: MatchSettings,
): Promise<MazeSetup> {
  const bots = typeof ghosts === 'object' ? ghosts.map((bot) => checkBot(bot, botsOf('ghost'), 'ghost')) : undefined;
  const options = pacman.options.parse({
    maze: await mazeOption(maze, folder),
    ghosts: bots?.length ?? ghosts,
    timeout,
    maxTurns,
  });
  const preview = pacman.preview(options);
  if (preview instanceof Refusal) throw new Failure(tidyLine(`${maze}: ${preview.message}`));
  const [, ...ghostSeats] = pacman.seats(options);
  return { maze, options, ghosts: bots ?? ghostSeats.flatMap((seat) => seat.bots.slice(0, 1)) };
}

/** Input with which to try a program before its matches: the maze's first position, under any turn's number. */
export function sampleTurns(
  { options }: MazeSetup,
  side: PacmanSide,
  letters: string,
): { turnText(turn: number): string; firstTurnMs: number } {
  const roster = pacman.seats(options).map(({ id }) => ({ seat: id, kind: 'bot', away: false }) as const);
  const seat = roster[side === 'pacman' ? 0 : 1]?.seat ?? 'pacman';
  const view = pacman.view(pacman.setup(options, roster, 1), [seat]) as PacmanView;
  const format = pacmanFormat(letters);
  return {
    turnText: (turn) => format.turnText({ ...view, turn }, seat),
    firstTurnMs: options.timeout * format.firstTurnFactor,
  };
}
