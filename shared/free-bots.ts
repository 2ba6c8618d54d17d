/** The bots that a game gets by listing its legal inputs. */
import type { SeatId } from './ids.ts';
import type { Json } from './json.ts';
import type { Random } from './random.ts';
import { withMembers } from './with-members.ts';

export const SEARCH_BOT = 'search';

/** A search needs more than a view, so the match's driver does it, and gives the bot of that name `choose`. */
export type SearchingBot = (
  view: unknown,
  seat: SeatId,
  memory: Json | undefined,
  random: Random,
  choose?: (legal: readonly unknown[]) => unknown,
) => { readonly input: unknown; readonly memory?: Json };

interface Place {
  readonly id: SeatId;
  readonly bots: readonly string[];
}

/** The part of a `Game` that is needed here. That file imports this one. */
interface Listing {
  readonly bots?: object;
  legalInputs?(view: unknown, seat: SeatId): readonly unknown[];
  seats(options: unknown): readonly Place[];
  setup(options: unknown, roster: readonly { seat: SeatId; kind: 'bot'; away: boolean }[], seed: number): unknown;
  hidesNothing?(state: unknown): boolean;
}

/** Adds `random` and `search` after each seat's own bots. A game that has a bot of either name keeps it, where it put it. */
export function withFreeBots<Game extends Listing>(game: Game): Game {
  // A malformed game is left for the server to report.
  if (!game?.legalInputs || !game.seats) return game && !game.bots ? withMembers(game, { bots: {} }) : game;
  const legal = (view: unknown, seat: SeatId): readonly unknown[] => game.legalInputs?.(view, seat) ?? [];
  const random: SearchingBot = (view, seat, _memory, dice) => {
    const inputs = legal(view, seat);
    return { input: inputs.length > 0 ? dice.pick(inputs) : undefined };
  };
  const search: SearchingBot = (view, seat, memory, dice, choose) =>
    choose ? { input: choose(legal(view, seat)) } : random(view, seat, memory, dice);
  const free = Object.entries({ random, ...(game.hidesNothing && { [SEARCH_BOT]: search }) }).filter(
    ([name]) => !Object.hasOwn(game.bots ?? {}, name),
  );
  const seats = (options: unknown): Place[] => {
    const own = game.seats(options);
    const offered = free.map(([name]) => name).filter((name) => name !== SEARCH_BOT || isOpen(game, options, own));
    return own.map((seat) => ({ ...seat, bots: [...new Set([...(seat.bots ?? []), ...offered])] }));
  };
  return withMembers(game, { seats, bots: { ...game.bots, ...Object.fromEntries(free) } });
}

/** Whether a match with these options hides nothing at its start. If `setup` throws, a real match will report it. */
function isOpen(game: Listing, options: unknown, seats: readonly Place[]): boolean {
  const roster = seats.map(({ id }) => ({ seat: id, kind: 'bot' as const, away: false }));
  try {
    return game.hidesNothing?.(game.setup(options, roster, 1)) === true;
  } catch {
    return false;
  }
}
