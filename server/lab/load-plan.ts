/** Makes the plan of a tournament from what was typed: a YAML file, or a zip or a folder, and flags that overrule it. */
import { existsSync, statSync } from 'node:fs';
import { basename, dirname, parse, relative, resolve } from 'node:path';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { readWith } from '../files.ts';
import { isZipName } from './intake/layouts.ts';
import { parsePlan, planForExport, type TournamentPlan } from './plan-file.ts';

export type PlanFlags = Partial<Pick<TournamentPlan, 'title' | 'mazes' | 'seeds' | 'ghosts' | 'timeout'>> &
  Partial<Pick<TournamentPlan['entrants'][number], 'letters' | 'layout'>> & {
    readonly maxTurns?: number;
    readonly buildTimeout?: number;
  };

export interface LoadedPlan {
  readonly plan: TournamentPlan;
  /** What the plan's paths are relative to. */
  readonly home: string;
  /** For the title and the results' folder. */
  readonly name: string;
}

export function loadPlan(path: string, flags: PlanFlags): LoadedPlan {
  const full = resolve(path);
  if (/\.(rar|7z|tar|t?gz)$/i.test(path))
    throw new Failure(tidyLine(`${path}: only zips are opened. Unpack it, and give its folder.`));
  const isFolder = existsSync(full) && statSync(full).isDirectory();
  const written = isFolder || isZipName(path) ? planForExport(basename(full)) : readWith(path, parsePlan);
  const plan: TournamentPlan = {
    ...written,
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
  return { plan, home: dirname(full), name: isFolder ? basename(full) : parse(path).name };
}
