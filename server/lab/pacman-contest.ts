/** A tournament of Pacman. */
import { parse } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender } from '../games/pacman/headless.ts';
import {
  botsOf,
  checkBot,
  DEFAULT_PACMAN_BOT,
  type MazeSetup,
  sampleTurns,
  setUpMaze,
} from '../games/pacman/tournament.ts';
import type { Entrant } from './entrants.ts';
import { type Contest, type Fixture, keyOf, replayName, seedsOf } from './fixtures.ts';
import { PACMAN_SCALE } from './grades/grade-scale.ts';
import type { TournamentPlan } from './plan-file.ts';

type Team = { readonly name: string | null; readonly fingerprint: string; readonly contender?: Contender };

/** Throws a `Failure` if a maze cannot be played. */
export async function pacmanContest(plan: TournamentPlan, home: string): Promise<Contest> {
  const setups = await mazeSetups(plan, home);
  return {
    side: 'pacman',
    defaultScale: PACMAN_SCALE,
    checkBot: (bot, side) => checkBot(bot, botsOf(side === 'ghost' ? side : 'pacman'), side),
    sampleTurns: (side, letters) => sampleTurns(setups[0] as MazeSetup, side === 'ghost' ? side : 'pacman', letters),
    fixturesFor: (entrants) => fixturesOf(entrants, setups, seedsOf(plan)),
  };
}

async function mazeSetups(plan: TournamentPlan, home: string): Promise<MazeSetup[]> {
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

/** Every Pacman against every ghost entrant, in every maze, on the same seeds. Built-in bots play a side with no entrant. */
function fixturesOf(entrants: readonly Entrant[], setups: readonly MazeSetup[], seeds: readonly number[]): Fixture[] {
  const teams = (side: Entrant['side'], otherwise: Team): Team[] => {
    const able = entrants.flatMap((entrant) => (entrant.side === side && 'contender' in entrant ? entrant : []));
    return able.length > 0 ? able : [otherwise];
  };
  const pairings = teams('pacman', { name: null, fingerprint: DEFAULT_PACMAN_BOT })
    .flatMap((pacman) => teams('ghost', { name: null, fingerprint: '' }).map((ghost) => ({ pacman, ghost })))
    .filter(({ pacman, ghost }) => pacman.name !== null || ghost.name !== null);
  return seeds.flatMap((seed) =>
    setups.flatMap(({ maze, options, ghosts }) =>
      pairings.map(({ pacman, ghost }) => {
        const contenders = [pacman.contender ?? DEFAULT_PACMAN_BOT, ...ghosts.map((bot) => ghost.contender ?? bot)];
        const key = keyOf([pacman.name, pacman.fingerprint, ghost.name, ghost.fingerprint, ghosts, options, seed]);
        const replay = replayName([pacman.name, ghost.name, parse(maze).name, `seed${seed}`], key);
        return { key, maze, pacman: pacman.name, ghost: ghost.name, replay, match: { options, contenders, seed } };
      }),
    ),
  );
}
