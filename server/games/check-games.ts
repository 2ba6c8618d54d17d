import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { problemOf } from '../../shared/client-messages.ts';
import type { Registration } from '../../shared/game.ts';
import { Failure } from '../failure.ts';
import { screenFolder } from '../package-files.ts';

/** An id is used in URLs, file names and the database. */
export const GAME_ID = /^[a-z][a-z0-9-]{0,31}$/;
const FUNCTIONS = ['preview', 'seats', 'setup', 'act', 'tick', 'reseat', 'next', 'eyes', 'view', 'outcome'] as const;
const MEMBERS = ['options', 'input', ...FUNCTIONS, 'bots'] as const;
const SCREEN_FILES = ['client.js', 'picture.svg'];

/** Throws a `Failure` if a game is malformed, so that the mistake shows at start-up and not during play. */
export function checkGames(
  games: readonly Registration[],
  shipped: readonly Registration[],
  { needsScreen = true } = {},
): void {
  const taken = shipped.map(({ id }) => id);
  for (const game of games) {
    const problem = idProblem(game, taken) ?? rulesProblem(game) ?? (needsScreen ? screenProblem(game) : undefined);
    if (problem) throw new Failure(`The game ${JSON.stringify(game.id)} cannot be offered: ${problem}`);
    taken.push(game.id);
  }
}

function idProblem({ id, titles }: Registration, taken: readonly string[]): string | undefined {
  if (typeof id !== 'string' || !GAME_ID.test(id))
    return 'an id is up to 32 of a-z, 0-9 and -, and starts with a letter.';
  if (taken.includes(id)) return 'another game has that id.';
  return titles?.en ? undefined : "it needs an English title, as in { en: 'Noughts' }.";
}

function rulesProblem({ rules }: Registration): string | undefined {
  const missing = MEMBERS.filter((name) => !rules[name]);
  if (missing.length > 0) return `its rules lack ${missing.join(', ')}.`;
  const { error } = rules.options.safeParse({});
  return error && `every option needs a default (${problemOf(error).problem}).`;
}

function screenProblem({ screen }: Registration): string | undefined {
  if (!screen) return "it has no screen. Give register its folder, as in new URL('screen', import.meta.url).";
  const missing = SCREEN_FILES.map((name) => join(screenFolder(screen), name)).find((path) => !existsSync(path));
  return missing && `its screen lacks ${missing}.`;
}
