/** Loads what `--game` names: a built-in game, a module, a package's folder or an installed package. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { register } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { resolve as resolveImport } from 'import-meta-resolve';
import type { Registration } from '../../shared/game.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { isWithin, readProject } from '../game-project.ts';
import { screenFolder } from '../package-files.ts';
import { quoteWord } from '../programs/shell-line.ts';
import { GAMES } from './built-in.ts';
import { checkGames } from './check-games.ts';

export interface LoadedGame extends Registration {
  /** The path of the module that exports it. A built-in game has none. */
  readonly module?: string;
}

interface LoadOptions {
  /** The folder that paths are relative to, and whose packages are found. */
  readonly from?: string;
  readonly needsScreen?: boolean;
}

/** Returns the games in the order in which they were named, each once. Throws a `Failure` that names the cause. */
export async function loadGames(
  names: readonly string[],
  { from = process.cwd(), needsScreen }: LoadOptions = {},
): Promise<LoadedGame[]> {
  const found = new Set(names.map((name) => builtInNamed(name) ?? findModule(name, from)));
  const games: LoadedGame[] = [];
  for (const one of found) games.push(...(typeof one === 'string' ? await importGames(one) : [one]));
  checkGames(
    games.filter(({ module }) => module),
    GAMES,
    { needsScreen },
  );
  return games;
}

/** These games, and then the built-in ones that are not among them. */
export function withBuiltIn(games: readonly Registration[]): Registration[] {
  return [...new Set([...games, ...GAMES])];
}

/** The game with this id or, with no id, the only one that was loaded. Returns what is wrong as a string. */
export function pickGame(loaded: readonly LoadedGame[], id: string | undefined): LoadedGame | string {
  const choices = id === undefined && loaded.length > 0 ? loaded : withBuiltIn(loaded);
  const matching = choices.filter((game) => id === undefined || game.id === id.trim().toLowerCase());
  if (matching[0] && matching.length === 1) return matching[0];
  const problem = id === undefined ? 'name the game to play.' : `there is no game "${id}".`;
  return tidyLine(`${problem} Give one of ${choices.map((game) => game.id).join(', ')}.`);
}

/** The registrations that a module exports, by default or by name, alone or in a list. */
export function gamesIn(module: object): Registration[] {
  const exported = Object.values(module).flat() as (Partial<Registration> | null | undefined)[];
  return [...new Set(exported)].filter((value): value is Registration => Boolean(value?.rules && value.client));
}

let isHooked = false;

/** From now on, a module that imports `lantern-arcade` gets this copy. */
export function shareLantern(): void {
  if (!isHooked) register('./resolve-lantern.js', import.meta.url);
  isHooked = true;
}

export async function importGames(module: string): Promise<LoadedGame[]> {
  shareLantern();
  // A built game's stacks then lead to its sources.
  process.setSourceMapsEnabled(true);
  const exported = await import(pathToFileURL(module).href).catch((error) => {
    throw new Failure(`${tidyLine(module)} could not be loaded: ${explain(error)}`);
  });
  const games = gamesIn(exported).map((game) => ({ ...game, module }));
  if (games.some(({ screen }) => screen && isWithin(screenFolder(screen), module)))
    throw new Failure(
      tidyLine(`${module} is in its screen’s folder, which anyone can read. Give the screen a folder of its own.`),
    );
  if (games.length > 0) return games;
  throw new Failure(tidyLine(`${module} exports no game. Export what register(id, titles, rules, screen) returns.`));
}

function explain(error: NodeJS.ErrnoException | undefined): string {
  if (error?.code === 'ERR_MODULE_NOT_FOUND') return `${error.message}\nHas npm install been run in its folder?`;
  // Node tells the place of a syntax error only when nothing catches it.
  if (error instanceof SyntaxError) return `${error.message}\nRun that file with node to see the line.`;
  // The frames from Node's loader on are not the game's.
  return String(error?.stack ?? error).replace(/\n +at [^\n]*\bnode:internal.*/s, '');
}

function builtInNamed(name: string): Registration | undefined {
  return GAMES.find(({ id }) => id === name.trim().toLowerCase());
}

function findModule(name: string, from: string): string {
  const path = resolve(from, name);
  if (!existsSync(path)) return installedModule(name, from);
  if (statSync(path).isDirectory()) return moduleOfFolder(path);
  if (/\.[cm]?js$/.test(path)) return realpathSync(path);
  if (path.endsWith('.tgz'))
    throw new Failure(tidyLine(`run npm install --no-save ${quoteWord(name)}, and give --game the package’s name.`));
  const advice = /\.[cm]?tsx?$/.test(path) ? 'Run npm run build, and give' : 'Give';
  throw new Failure(tidyLine(`${name} is not JavaScript. ${advice} the folder that has the game’s package.json.`));
}

function installedModule(name: string, from: string): string {
  let path: string;
  try {
    path = fileURLToPath(resolveImport(name, pathToFileURL(join(from, 'package.json')).href));
  } catch {
    path = '';
  }
  if (existsSync(path)) return path;
  if (path.includes('node_modules'))
    throw new Failure(tidyLine(`${name} is installed, but lacks ${path}. Was it built before it was packed?`));
  const ids = GAMES.map(({ id }) => id).join(', ');
  throw new Failure(tidyLine(`there is no game "${name}". Give a path, an installed package, or one of ${ids}.`));
}

function moduleOfFolder(path: string): string {
  const { folder, source, exported = join(folder, 'index.js') } = readProject(path, { needsSource: false });
  if (!existsSync(exported))
    throw new Failure(tidyLine(`${exported} does not exist.${source ? ` Run npm run build in ${folder}.` : ''}`));
  if (source && existsSync(source) && hasChangedSince(dirname(source), statSync(exported).mtimeMs))
    console.error(tidyLine(`${folder} has changed since it was built. To play the change, run npm run build there.`));
  return exported;
}

function hasChangedSince(folder: string, time: number): boolean {
  return readdirSync(folder, { withFileTypes: true }).some((file) => {
    const path = join(folder, file.name);
    if (/^(\.|node_modules$|dist$)/.test(file.name)) return false;
    return file.isDirectory() ? hasChangedSince(path, time) : file.isFile() && statSync(path).mtimeMs > time;
  });
}
