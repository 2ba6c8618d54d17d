/** A headless match of any game, in which built-in bots, or the game's `autoplay`, take every seat that no program has. */
import type { Game, MatchTime, Seat, SeatId } from '../../shared/game.ts';
import { LOOKS } from '../../shared/protocol.ts';
import { Random } from '../../shared/random.ts';
import { type HeadlessSetup, playHeadless } from './headless.ts';
import type { Lineup, Match } from './state/match.ts';

type Headless = HeadlessSetup<unknown, unknown>;

/** A built-in bot, or the program that `programs` or `agents` has for the seat. */
export interface SeatHolder {
  readonly bot: string | null;
  /** For the replay. */
  readonly name: string | null;
}

export interface Simulation
  extends Partial<Pick<Headless, 'recorder' | 'turnsPerYield' | 'agents' | 'programs' | 'shouldStop'>> {
  /** Options that the game's `preview` has accepted. */
  readonly options: unknown;
  /** As in a room, the required seats are filled even if they are more. So are those of `holders`. */
  readonly players: number;
  /** Plays each other seat that offers it. The rest have their default. */
  readonly bot?: string;
  readonly holders?: ReadonlyMap<SeatId, SeatHolder>;
  readonly seed: number;
  /** A match that is still running then is returned with no result. */
  readonly until: MatchTime;
}

export function simulate(rules: Game, simulation: Simulation): Promise<Match> {
  const { options, players, bot, holders = new Map(), seed, until, shouldStop, ...rest } = simulation;
  const random = Random.fromSeed(seed);
  return playHeadless(rules, {
    agents: new Map(),
    ...rest,
    options,
    lineup: lineupOf(seatsFor(rules.seats(options), players, [...holders.keys()]), bot, holders),
    seeds: { game: random.below(2 ** 32), bots: random.below(2 ** 32) },
    // A stored solution would do a program's work for it.
    autoplay: rest.programs?.size ? undefined : rules.autoplay,
    shouldStop: (match) => match.now >= until || shouldStop?.(match) === true,
  });
}

/** The required seats and the `named`, and as many of the first others as make up `players`. */
export function seatsFor(seats: readonly Seat[], players: number, named: readonly SeatId[] = []): Seat[] {
  const optional = seats.filter(({ id, required }) => !required && !named.includes(id));
  const left = optional.slice(Math.max(0, players - (seats.length - optional.length)));
  return seats.filter((seat) => !left.includes(seat));
}

function lineupOf(seats: readonly Seat[], asked: string | undefined, holders: ReadonlyMap<SeatId, SeatHolder>): Lineup {
  const botIn = ({ bots }: Seat): string | null => bots.find((name) => name === asked) ?? bots[0] ?? null;
  const cast = seats.map((seat, index) => {
    const { name, bot } = holders.get(seat.id) ?? { name: null, bot: botIn(seat) };
    return { seat: seat.id, name, bot, look: name === null ? null : index % LOOKS, away: false };
  });
  return {
    roster: cast.map(({ seat, bot }) => ({ seat, kind: bot ? 'bot' : 'program', away: false })),
    bots: Object.fromEntries(cast.flatMap(({ seat, bot }) => (bot ? [[seat, bot]] : []))),
    cast,
  };
}
