/** Which matches a tournament is made of. */
import { createHash } from 'node:crypto';
import { parse } from 'node:path';
import { pacman } from '../../shared/games/pacman/game.ts';
import type { Options } from '../../shared/games/pacman/options.ts';
import { Refusal } from '../../shared/refusal.ts';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import type { Contender, HeadlessMatch } from '../games/pacman/headless.ts';
import { mazeOption } from '../games/pacman/maze-option.ts';
import { checkBot, type Entrant } from './entrants.ts';
import type { Plan } from './plan-file.ts';

interface Venue {
  readonly maze: string;
  readonly options: Options;
  /** The built-in ghosts, one for each seat. */
  readonly ghosts: readonly string[];
}

export interface Fixture {
  /** Equal only if the match would be the same. */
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

/** Throws a `Failure` for a maze that cannot be played, before anything is built. */
export function venuesOf(plan: Plan, home: string): Venue[] {
  const named = Array.isArray(plan.ghosts) ? plan.ghosts.map((bot) => checkBot(bot, 'ghost')) : undefined;
  return [...new Set(plan.mazes)].map((maze) => {
    const asked = {
      maze: mazeOption(maze, home),
      ghosts: named?.length ?? plan.ghosts,
      timeout: plan.timeout,
      maxTurns: plan.maxturns,
    };
    const options = pacman.options.parse(asked);
    const preview = pacman.preview(options);
    if (preview instanceof Refusal) throw new Failure(tidyLine(`${maze}: ${preview.message}`));
    if (pacman.seats(options).length === 1 && plan.entrants.some(({ plays }) => plays !== 'pacman')) {
      throw new Failure(tidyLine(`${maze}: there are ghost entrants, but no ghost for them to play.`));
    }
    return {
      maze,
      options,
      ghosts:
        named ??
        pacman
          .seats(options)
          .slice(1)
          .flatMap(({ bots }) => bots.slice(0, 1)),
    };
  });
}

/** The key keeps apart names that differ only in what is left out here. */
function fileName(parts: readonly (string | null)[], key: string): string {
  const words = parts.map((part) => (part ?? '').normalize('NFKD').replace(/\p{M}/gu, '').slice(0, 32)).join(' ');
  return `${words
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join('-')}-${key.slice(0, 8)}.json`;
}

/** Every Pacman against every ghost entrant, in every maze, on the same seeds. A side with no entrant is built in. */
export function fixturesOf(entrants: readonly Entrant[], venues: readonly Venue[], { seeds }: Plan): Fixture[] {
  const teams = (side: Entrant['side'], otherwise: Team): Team[] => {
    const able = entrants.flatMap((entrant) => (entrant.side === side && 'contender' in entrant ? entrant : []));
    return able.length > 0 ? able : [otherwise];
  };
  const pairings = teams('pacman', { name: null, fingerprint: 'expert' })
    .flatMap((hero) => teams('ghost', { name: null, fingerprint: '' }).map((ghost) => ({ hero, ghost })))
    .filter(({ hero, ghost }) => hero.name !== null || ghost.name !== null);
  const numbers = Array.isArray(seeds) ? [...new Set(seeds)] : Array.from({ length: seeds }, (_, index) => index + 1);
  return numbers.flatMap((seed) =>
    venues.flatMap(({ maze, options, ghosts }) =>
      pairings.map(({ hero, ghost }) => {
        const contenders = [hero.contender ?? 'expert', ...ghosts.map((bot) => ghost.contender ?? bot)];
        const same = [hero.name, hero.fingerprint, ghost.name, ghost.fingerprint, ghosts, options, seed];
        const key = createHash('sha256').update(JSON.stringify(same)).digest('base64url').slice(0, 22);
        const replay = fileName([hero.name, ghost.name, parse(maze).name, `seed${seed}`], key);
        return { key, maze, pacman: hero.name, ghost: ghost.name, replay, match: { options, contenders, seed } };
      }),
    ),
  );
}
