import { relative } from 'node:path';
import { pacman } from '../../../shared/games/pacman/game.ts';
import { commandOf, lanternLine, quoteWord } from '../../programs/shell-line.ts';
import type { Contender, HeadlessMatch } from './headless.ts';
import type { PacmanProgram } from './program.ts';
import { DEFAULT_LETTERS } from './program-format.ts';
import { DEFAULT_OPTIONS, isReservedName } from './setup.ts';

type SeatedProgram = PacmanProgram & { readonly seat: string };

/**
 * The command that plays `match` again, from the folder of its first program. `maze` is a built-in name or a path, as
 * the user gave it.
 */
export function repeatCommand({ options, contenders, seed }: HeadlessMatch, maze: string): string {
  const programs = pacman.seats(options).flatMap(({ id }, index): SeatedProgram[] => {
    const contender = contenders[index];
    return typeof contender === 'object' ? [{ ...contender, seat: id }] : [];
  });
  const [first = '', ...ghosts] = contenders.map((contender) => whoPlays(contender, programs[0]?.folder ?? ''));
  return lanternLine([
    ...['pacman', '--headless', '-l', maze, '-p', first, '-nf', String(ghosts.length)],
    ...ghosts.flatMap((who, index) => (who === 'smart-random' ? [] : ['-f', String(index + 1), who])),
    ...letterFlags(programs),
    ...persistenceFlags(programs),
    ...(options.timeout === DEFAULT_OPTIONS.timeout ? [] : ['--timeout', String(options.timeout)]),
    ...(options.maxTurns === DEFAULT_OPTIONS.maxTurns ? [] : ['--max-turns', String(options.maxTurns)]),
    ...['--seed', String(seed)],
  ]);
}

function whoPlays(contender: Contender, home: string): string {
  if (typeof contender === 'string') return contender;
  const { folder } = contender;
  const line = commandOf(contender);
  if (folder !== home) return `cd ${quoteWord(relative(home, folder))} && ${line}`;
  // The space keeps a program that is named like a built-in bot from being taken for it.
  return isReservedName(line) ? `${line} ` : line;
}

function letterFlags(programs: readonly SeatedProgram[]): string[] {
  const common = programs[0]?.letters ?? DEFAULT_LETTERS;
  return [
    ...(common === DEFAULT_LETTERS ? [] : ['--letters', common]),
    ...programs.flatMap(({ seat, letters }) => (letters === common ? [] : ['--letters-of', `${seat}=${letters}`])),
  ];
}

function persistenceFlags(programs: readonly SeatedProgram[]): string[] {
  const kept = programs.filter(({ persistent }) => persistent);
  if (kept.length > 0 && kept.length === programs.length) return ['--persistent'];
  return kept.flatMap(({ seat }) => ['--persistent-seat', seat]);
}
