/** A headless match of any game, in which built-in bots, or the game's `autoplay`, take every seat. */
import type { Game, MatchTime, Seat } from '../../shared/game.ts';
import { Random } from '../../shared/random.ts';
import { type HeadlessSetup, playHeadless } from './headless.ts';
import type { Lineup, Match } from './state/match.ts';

export interface Simulation extends Pick<HeadlessSetup<unknown, unknown>, 'recorder' | 'turnsPerYield'> {
  /** Options that the game's `preview` has accepted. */
  readonly options: unknown;
  /** As in a room, the required seats are filled even if they are more. */
  readonly players: number;
  /** Plays each seat that offers it. The others have their default. */
  readonly bot?: string;
  readonly seed: number;
  /** A match that is still running then is returned with no result. */
  readonly until: MatchTime;
}

export function simulate(rules: Game, { options, players, bot, seed, until, ...rest }: Simulation): Promise<Match> {
  const random = Random.fromSeed(seed);
  return playHeadless(rules, {
    ...rest,
    options,
    lineup: lineupOf(seatsFor(rules.seats(options), players), bot),
    seeds: { game: random.below(2 ** 32), bots: random.below(2 ** 32) },
    agents: new Map(),
    autoplay: rules.autoplay,
    shouldStop: ({ now }) => now >= until,
  });
}

/** The required seats, and as many of the first others as make up `players`. */
export function seatsFor(seats: readonly Seat[], players: number): Seat[] {
  const optional = seats.filter(({ required }) => !required);
  const taken = optional.slice(0, Math.max(0, players - (seats.length - optional.length)));
  return seats.filter((seat) => seat.required || taken.includes(seat));
}

function lineupOf(seats: readonly Seat[], asked: string | undefined): Lineup {
  const botIn = ({ bots }: Seat): string | null => bots.find((name) => name === asked) ?? bots[0] ?? null;
  const cast = seats.map((seat) => ({ seat: seat.id, name: null, bot: botIn(seat), look: null, away: false }));
  return {
    roster: cast.map(({ seat, bot }) => ({ seat, kind: bot ? 'bot' : 'program', away: false })),
    bots: Object.fromEntries(cast.flatMap(({ seat, bot }) => (bot ? [[seat, bot]] : []))),
    cast,
  };
}
