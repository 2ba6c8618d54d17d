/** Lists the matches of a tournament. */
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender, HeadlessMatch } from '../games/pacman/headless.ts';
import { DEFAULT_PACMAN_BOT, type MazeSetup, setUpMaze } from '../games/pacman/tournament.ts';
import type { Entrant } from './entrants.ts';
import type { TournamentPlan } from './plan-file.ts';

export interface Fixture {
  /** A hash of everything that decides the match. The journal stores results under it. */
  readonly key: string;
  readonly maze: string;
  /** The entrants' names. Built-in opponents have none. */
  readonly pacman: string | null;
  readonly ghost: string | null;
  /** The name of its replay's file, which needs no escaping in a path or a link. */
  readonly replay: string;
  readonly match: HeadlessMatch;
}

type Team = { readonly name: string | null; readonly fingerprint: string; readonly contender?: Contender };

/** Throws a `Failure` if a maze cannot be played. Call it before building, so that a mistake is reported at once. */
export async function mazeSetups(plan: TournamentPlan, home: string): Promise<MazeSetup[]> {
  const { entrants, mazes, ghosts, timeout, maxturns: maxTurns } = plan;
  const setups: MazeSetup[] = [];
  for (const maze of new Set(mazes)) {
    const setup = await setUpMaze(maze, home, { ghosts, timeout, maxTurns });
    if (setup.ghosts.length === 0 && entrants.some(({ plays }) => plays !== 'pacman')) {
      throw new Failure(tidyLine(`${maze}: there are ghost entrants, but no ghost for them to play.`));
    }
    setups.push(setup);
  }
  return setups;
}

/** The name is reduced to ASCII letters and digits, so a part of the key is added to keep it unique. */
function fileName(parts: readonly (string | null)[], key: string): string {
  const words = parts.map((part) => (part ?? '').normalize('NFKD').replace(/\p{M}/gu, '').slice(0, 32)).join(' ');
  return `${words
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')}-${key.slice(0, 8)}.json`;
}

/** Every Pacman against every ghost entrant, in every maze, on the same seeds. Built-in bots play a side with no entrant. */
export function fixturesOf(
  entrants: readonly Entrant[],
  setups: readonly MazeSetup[],
  { seeds }: TournamentPlan,
): Fixture[] {
  const teams = (side: Entrant['side'], otherwise: Team): Team[] => {
    const able = entrants.flatMap((entrant) => (entrant.side === side && 'contender' in entrant ? entrant : []));
    return able.length > 0 ? able : [otherwise];
  };
  const pairings = teams('pacman', { name: null, fingerprint: DEFAULT_PACMAN_BOT })
    .flatMap((pacman) => teams('ghost', { name: null, fingerprint: '' }).map((ghost) => ({ pacman, ghost })))
    .filter(({ pacman, ghost }) => pacman.name !== null || ghost.name !== null);
  const numbers = Array.isArray(seeds) ? [...new Set(seeds)] : Array.from({ length: seeds }, (_, index) => index + 1);
  return numbers.flatMap((seed) =>
    setups.flatMap(({ maze, options, ghosts }) =>
      pairings.map(({ pacman, ghost }) => {
        const contenders = [pacman.contender ?? DEFAULT_PACMAN_BOT, ...ghosts.map((bot) => ghost.contender ?? bot)];
        const inputs = [pacman.name, pacman.fingerprint, ghost.name, ghost.fingerprint, ghosts, options, seed];
        const key = createHash('sha256').update(JSON.stringify(inputs)).digest('base64url').slice(0, 22);
        const replay = fileName([pacman.name, ghost.name, parse(maze).name, `seed${seed}`], key);
        return { key, maze, pacman: pacman.name, ghost: ghost.name, replay, match: { options, contenders, seed } };
      }),
    ),
  );
}
