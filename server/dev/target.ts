/** What `lantern dev PATH` runs. */
import { existsSync, realpathSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Failure } from '../failure.ts';
import { readProject } from '../game-project.ts';
import { packageFile } from '../package-files.ts';

export interface Target {
  readonly folder: string;
  readonly entry: string;
  /** Whether it is played as `lantern build` would make it. If not, it is plain JavaScript, whose screen is served as it is. */
  readonly isBuilt: boolean;
}

export function findTarget(path: string): Target {
  if (!existsSync(path)) throw new Failure(`there is no ${path}. Give a game’s folder, or its module.`);
  if (statSync(path).isDirectory()) {
    const { folder, source, exported } = readProject(path);
    if (folder === packageFile())
      throw new Failure('this is Lantern’s own folder. Give a game’s, such as examples/moth-dash.');
    const entry = source ?? exported;
    if (entry && existsSync(entry)) return { folder, entry, isBuilt: source !== undefined };
    throw new Failure(`${join(folder, 'package.json')} needs a "source", such as "src/game.ts", to name the game.`);
  }
  if (!/\.m?[jt]sx?$/.test(path)) throw new Failure(`${path} is not a module. Give a game’s folder, or its module.`);
  const entry = realpathSync(path);
  const project = packageAbove(entry);
  const isBuilt = /\.m?tsx?$/.test(entry) || (project !== undefined && readProject(project).source === entry);
  return { folder: project ?? dirname(entry), entry, isBuilt };
}

function packageAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (existsSync(join(folder, 'package.json'))) return folder;
  return folder === path ? undefined : packageAbove(folder);
}
