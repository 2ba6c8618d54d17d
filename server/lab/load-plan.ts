/** Makes the plan of a tournament from what was typed: a YAML file, or a zip or a folder, and flags that overrule it. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, parse, relative, resolve } from 'node:path';
import { z } from 'zod';
import { problemOf } from '../../shared/client-messages.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { readWith } from '../files.ts';
import { type LoadedGame, loadGames, pickGame } from '../games/load-games.ts';
import { languageOf } from './intake/languages.ts';
import { isZipName } from './intake/layouts.ts';
import { PLAN_VALUES, parsePlan, planForExport, type TournamentPlan } from './plan-file.ts';

export type PlanFlags = Partial<
  Pick<TournamentPlan, 'title' | 'options' | 'players' | 'mazes' | 'seeds' | 'ghosts' | 'timeout'>
> &
  Partial<Pick<TournamentPlan['entrants'][number], 'letters' | 'layout'>> & {
    readonly game?: readonly string[];
    readonly show?: boolean;
    readonly maxTurns?: number;
    readonly buildTimeout?: number;
  };

export interface LoadedPlan {
  readonly plan: TournamentPlan;
  readonly game: LoadedGame;
  /** What the plan's paths are relative to. */
  readonly home: string;
  /** For the title and the results' folder. */
  readonly name: string;
}

export async function loadPlan(path: string, flags: PlanFlags): Promise<LoadedPlan> {
  const full = resolve(path);
  if (/\.(rar|7z|tar|t?gz)$/i.test(path))
    throw new Failure(tidyLine(`${path}: only zips are opened. Unpack it, and give its folder.`));
  const isFolder = existsSync(full) && statSync(full).isDirectory();
  if (!isFolder && languageOf(path))
    throw new Failure(tidyLine(`${path} is one program. Give the folder or the zip that has the whole class.`));
  const read = isFolder || isZipName(path) ? planForExport(basename(full)) : readWith(path, parsePlan);
  const game = await gameOf(read.game, flags, dirname(full));
  const { options = read.options, players = read.players } = flags;
  const written = game.id === 'pacman' ? withPacmanOptions({ ...read, options, players }) : read;
  const plan: TournamentPlan = {
    ...written,
    game: game.id,
    options,
    players,
    title: flags.title ?? written.title,
    // A path in a flag is relative to the current folder.
    mazes: flags.mazes?.map((maze) => (existsSync(maze) ? relative(dirname(full), maze) : maze)) ?? written.mazes,
    seeds: flags.seeds ?? written.seeds,
    ghosts: flags.ghosts ?? written.ghosts,
    timeout: flags.timeout ?? written.timeout,
    maxturns: flags.maxTurns ?? written.maxturns,
    buildtimeout: flags.buildTimeout ?? written.buildtimeout,
    entrants: written.entrants.map((entrant) => ({
      ...entrant,
      letters: flags.letters ?? entrant.letters,
      layout: flags.layout ?? entrant.layout,
    })),
  };
  return {
    plan: game.id === 'pacman' ? plan : withOneSide(plan),
    game,
    home: dirname(full),
    name: isFolder ? basename(full) : parse(path).name,
  };
}

/** One `--game` overrules the file. Of several, the file's `game` picks one by its id. */
async function gameOf(written: string | undefined, flags: PlanFlags, home: string): Promise<LoadedGame> {
  const { game: flagged = [], show = false } = flags;
  const hasFlag = flagged.length > 0;
  const names = hasFlag ? flagged : [written ?? 'pacman'];
  const loaded = await loadGames(names, { from: hasFlag ? undefined : home, needsScreen: show });
  const game = pickGame(loaded, hasFlag && loaded.length > 1 ? written : undefined);
  if (typeof game === 'string') throw new Failure(`${game} Load them with --game, and set "game:" in a YAML file.`);
  return game;
}

const number = z.coerce.string();
const pacmanOptions = z.strictObject({
  rules: z.literal('lab', 'programs play only by the lab rules').optional(),
  maze: z.string().optional(),
  ghosts: number.optional().pipe(PLAN_VALUES.ghosts as z.ZodType<TournamentPlan['ghosts'], string | undefined>),
  timeout: number.optional().pipe(PLAN_VALUES.timeout),
  maxTurns: number.optional().pipe(PLAN_VALUES.maxturns),
});

/** Pacman's options are other names for keys of the plan. */
function withPacmanOptions(plan: TournamentPlan): TournamentPlan {
  const { data, error } = pacmanOptions.safeParse(plan.options ?? {});
  if (error) throw new Failure(tidyLine(`options: ${problemOf(error).problem}.`));
  if (plan.players !== undefined || plan.entrants.some(({ plays }) => plays === 'player'))
    throw new Failure('Pacman has no "players". Give "ghosts", and let entrants play pacman or ghost.');
  const { maze, ghosts = plan.ghosts, timeout = plan.timeout, maxTurns = plan.maxturns } = data;
  return { ...plan, mazes: maze ? [maze] : plan.mazes, ghosts, timeout, maxturns: maxTurns };
}

function withOneSide(plan: TournamentPlan): TournamentPlan {
  const hasGhosts = plan.ghosts !== undefined || plan.entrants.some(({ plays }) => plays.startsWith('ghost'));
  if (hasGhosts || plan.mazes.join() !== 'classic')
    throw new Failure(`mazes and ghosts are Pacman’s. Set ${plan.game} up with "options" and "players".`);
  return { ...plan, entrants: plan.entrants.map((entrant) => ({ ...entrant, plays: 'player' })) };
}
