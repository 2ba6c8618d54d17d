/** A tournament of a game that programs play in JSON. Each entrant takes the first seat, and built-in bots any others. */
import { readFileSync } from 'node:fs';
import { tidyLine } from '../../shared/text.ts';
import { Failure } from '../failure.ts';
import { checkOptions } from '../games/game-match.ts';
import type { LoadedGame } from '../games/load-games.ts';
import { checkBot } from '../games/pacman/tournament.ts';
import { plural } from '../games/plural.ts';
import { DEFAULT_TIMEOUT_MS, FIRST_TURN_TIMEOUTS } from '../programs/json-player.ts';
import { type Contest, keyOf, replayName, seedsOf } from './fixtures.ts';
import type { TournamentPlan } from './plan-file.ts';

/** A colony may never end, and a program is asked at every tick. */
const DEFAULT_MAX_TURNS = 5000;
const TOP_GRADE = 10;

/** Throws a `Failure` if the options cannot be played. */
export function gameContest(plan: TournamentPlan, { id: game, rules, module }: LoadedGame): Contest {
  const { options = {}, players = 1, timeout, maxturns: maxTurns = DEFAULT_MAX_TURNS } = plan;
  const read = checkOptions(rules, options);
  if (typeof read === 'string') throw new Failure(tidyLine(`options: ${read}`));
  const seats = rules.seats(read.options);
  const [first] = seats;
  if (!first || players > seats.length)
    throw new Failure(`players: these options have ${plural(seats.length, 'seat')}.`);
  const [bot] = first.bots;
  const terms = { game, options, players, seats: [first.id], timeout, maxTurns };
  // A run that goes on after the rules have changed plays its matches again.
  const code = module ? [keyOf([readFileSync(module, 'utf8')])] : [];
  return {
    side: 'player',
    defaultScale: bot
      ? [
          { bot: null, grade: 0 },
          { bot, grade: TOP_GRADE },
        ]
      : [],
    checkBot: (name) => checkBot(name, first.bots, game),
    sampleTurns() {
      const roster = seats.slice(0, players).map(({ id }) => ({ seat: id, kind: 'program', away: false }) as const);
      const view = rules.view(rules.setup(read.options, roster, 1), [first.id]);
      return {
        turnText: () => `${JSON.stringify(view)}\n`,
        firstTurnMs: (timeout ?? DEFAULT_TIMEOUT_MS) * FIRST_TURN_TIMEOUTS,
      };
    },
    fixturesFor: (entrants) =>
      seedsOf(plan).flatMap((seed) =>
        entrants.flatMap((entrant) => {
          if (!('contender' in entrant)) return [];
          const { name: player, fingerprint, contender } = entrant;
          const key = keyOf([player, fingerprint, terms, seed, ...code]);
          const replay = replayName([player, game, `seed${seed}`], key);
          const match = { ...terms, module, contenders: [contender], seed };
          return { key, maze: game, pacman: null, ghost: null, player, replay, match };
        }),
      ),
  };
}
