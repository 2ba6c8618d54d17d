/** A match as plain JSON. `stepMatch` is the only way from one to the next. */
import type { Feat, Game, MatchTime, Next, Roster, Rules, SeatId } from '../../../shared/game.ts';
import type { Json } from '../../../shared/json.ts';
import type { Placing } from '../../../shared/protocol.ts';
import type { RandomState } from '../../../shared/random.ts';
import type { CastMember } from '../../../shared/replay/replay.ts';
import type { Rating, Report } from '../../../shared/table-rules.ts';
import type { Time } from '../../clock.ts';

export interface SearchLimits {
  readonly steps?: number;
  /** The server's clock, by which a search of very slow rules is cut short. */
  now?(): Time;
}

export type MatchRules = Rules & Pick<Game, 'tables' | 'feats'> & { readonly searchLimits?: SearchLimits };

/** An absence shorter than this costs a player nothing. */
export const DROP_MS = 5000;

/** In a turn-based game a bot waits this long, so that people can follow what it does. */
export const BOT_PAUSE_MS = 900;

/** Who plays. It is all that a match knows of its room. */
export interface Lineup {
  /** What the game is told. */
  readonly roster: Roster;
  /** The built-in bot that plays a seat, whether it fills the seat or stands in for its holder. */
  readonly bots: Readonly<Record<SeatId, string>>;
  /** The names and colours that the replay shows. */
  readonly cast: readonly CastMember[];
  /** Seats whose holder has been away for so short a time that the roster still shows them as present. */
  readonly dropped?: readonly SeatId[];
}

/** How long one person or bot has played one seat. With both a `holder` and a `bot`, the bot was standing in. */
export interface Playtime {
  readonly seat: SeatId;
  readonly holder: string | null;
  readonly bot: string | null;
  /** The earlier spells, in total. */
  readonly ms: number;
  /** When the present spell began, if there is one. */
  readonly since: MatchTime | null;
}

/** The game's `progress` and `score` for a seat that a person has given up. It is kept until they sit again. */
export interface SavedPlayer extends Pick<CastMember, 'seat' | 'name' | 'look'> {
  readonly holder: string;
  readonly progress?: Json;
  readonly score?: number;
  readonly rating?: Rating;
  readonly report?: Report;
}

/** What a match remembers of its players beyond the present lineup. */
export interface Participation {
  readonly playtimes: readonly Playtime[];
  readonly saved: readonly SavedPlayer[];
}

export interface BotState {
  readonly random: RandomState;
  readonly memories: Readonly<Record<SeatId, Json>>;
  /** The bots that a turn-based game is waiting for, and when each is to be asked, soonest first. */
  readonly queue: readonly { readonly seat: SeatId; readonly at: MatchTime }[];
  /** The match's options, if its game has `legalInputs`. The search bot sets up matches of its own with them. */
  readonly options?: unknown;
}

export interface MatchResult {
  readonly standings: readonly Placing[];
  /** A friendly match earns no points. */
  readonly friendly: boolean;
  /** By member, from the game's `tables`. */
  readonly ratings?: Readonly<Record<string, Rating>>;
  readonly reports?: Readonly<Record<string, Report>>;
  /** The game had not ended. */
  readonly cutShort?: true;
}

/** A feat, and the member who was playing its seat. */
export interface MatchFeat extends Feat {
  readonly member: string;
  readonly at: MatchTime;
}

export interface Match {
  /** The game's own state. */
  readonly state: unknown;
  /** The game's `next` for that state. */
  readonly next: Next;
  readonly lineup: Lineup;
  readonly participation: Participation;
  /** The awaited seats that have dropped since the game's present deadline was set. If there are any, it comes `DROP_MS` late. */
  readonly extendedFor: readonly SeatId[];
  readonly bots: BotState;
  /** The best of each kind so far. */
  readonly feats: readonly MatchFeat[];
  /** The latest match time that the game has been given. */
  readonly now: MatchTime;
  /** The server time at which match time was 0, or null in a pause. During a countdown, `origin + now` is in the future. */
  readonly origin: Time | null;
  /** Chooses which of the clock's beats its ticks fall on. */
  readonly beat: number;
  /** Continues from the room's previous match, so it never goes down. */
  readonly tick: number;
  readonly result: MatchResult | null;
}

/** The match after a step of play. It runs for every input and tick, so it avoids `...`; docs/performance.md has the gain. */
export function advanced(
  match: Match,
  state: unknown,
  next: Next,
  bots: BotState,
  now: MatchTime,
  tick: number,
): Match {
  const { lineup, participation, extendedFor, feats, origin, beat, result } = match;
  return { state, next, lineup, participation, extendedFor, bots, feats, now, origin, beat, tick, result };
}
