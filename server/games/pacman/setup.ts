/** Turns the flags of `lantern pacman` into match options and a player for each seat. */
import type { SeatId } from '../../../shared/game.ts';
import { pacman } from '../../../shared/games/pacman/game.ts';
import type { Options } from '../../../shared/games/pacman/options.ts';
import type { KeySet } from '../../../shared/protocol.ts';
import { Refusal } from '../../../shared/refusal.ts';
import { Failure, UsageError } from '../../failure.ts';
import type { SeatAssignment } from './live.ts';
import { mazeOption } from './mazes.ts';
import { findPacmanProgram } from './program.ts';

export interface SetupFlags {
  readonly maze: string;
  readonly pacman: string;
  readonly ghosts: number;
  /** Who plays each ghost, by its number from 1. */
  readonly ghost?: Readonly<Record<number, string>>;
  readonly headless: boolean;
  readonly maxTurns: number;
  readonly timeout: number;
  readonly pace: number;
  readonly letters: string;
  readonly persistent: boolean;
  /** The letters of single seats, which overrule `letters`. */
  readonly lettersOf?: Readonly<Record<SeatId, string>>;
  readonly persistentSeat?: readonly SeatId[];
}

const KEYS: Readonly<Record<string, KeySet>> = { KEYSARROWS: 'arrows', KEYSWASD: 'wasd', KEYSIJKL: 'ijkl' };

export const DEFAULT_OPTIONS: Options = pacman.options.parse({});

/** Whether `-p` and `-f` take `who` for keys or a built-in bot, and not for a command. */
export function isReservedName(who: string): boolean {
  return Object.hasOwn(KEYS, who.toUpperCase()) || Object.hasOwn(pacman.bots, who.toLowerCase());
}

export async function setUpMatch(flags: SetupFlags): Promise<{ options: Options; assignments: SeatAssignment[] }> {
  const { ghosts, ghost = {}, maxTurns, timeout, pace, lettersOf = {}, persistentSeat = [] } = flags;
  const beyond = Object.keys(ghost).find((number) => Number(number) > ghosts);
  if (beyond) throw new UsageError(`-f ${beyond} names a ghost that is not there. Add -nf ${beyond}.`);
  const options: Options = { ...DEFAULT_OPTIONS, maze: await mazeOption(flags.maze), ghosts, maxTurns, timeout, pace };
  const preview = pacman.preview(options);
  if (preview instanceof Refusal) throw new Failure(preview.message);

  const seats = pacman.seats(options);
  const unknown = [...Object.keys(lettersOf), ...persistentSeat].find((seat) => seats.every(({ id }) => id !== seat));
  if (unknown !== undefined)
    throw new UsageError(`there is no seat "${unknown}". The seats are ${seats.map(({ id }) => id).join(', ')}.`);

  const assignments = seats.map(({ id, bots }, index): SeatAssignment => {
    const who = index === 0 ? flags.pacman : (ghost[index] ?? 'smart-random');
    const [keys, bot] = [KEYS[who.toUpperCase()], who.toLowerCase()];
    if (keys && flags.headless)
      throw new UsageError(`${id} is on the keyboard, and a headless match has none. Give it a bot or a command.`);
    if (keys) return { keys };
    if (bots.includes(bot)) return bot;
    if (Object.hasOwn(pacman.bots, bot))
      throw new UsageError(`the bot ${bot} cannot play ${id}. These can: ${bots.join(', ')}.`);
    return findPacmanProgram(who, {
      folder: process.cwd(),
      letters: lettersOf[id] ?? flags.letters,
      persistent: flags.persistent || persistentSeat.includes(id),
    });
  });
  const sets = assignments.flatMap((assignment) =>
    typeof assignment === 'object' && 'keys' in assignment ? assignment.keys : [],
  );
  if (new Set(sets).size < sets.length)
    throw new UsageError('two seats are on the same keys. Without -p, Pacman is on KEYSARROWS.');
  return { options, assignments };
}

/** Commander supports neither `-nf` nor a flag with two values, so both are rewritten before it parses them. */
export function rewritePacmanArgs(words: readonly string[]): string[] {
  const rewritten: string[] = [];
  for (let index = 0; index < words.length; index++) {
    const word = words[index] as string;
    if (word === '-f' || word === '--ghost') {
      rewritten.push(`--ghost=${words.slice(index + 1, index + 3).join(' ')}`);
      index += 2;
    } else {
      rewritten.push(word === '-nf' ? '--ghosts' : word);
    }
  }
  return rewritten;
}
