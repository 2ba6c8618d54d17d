/** Making the matches of the tables that a room has just opened. */
import type { Match } from '../../matches/state/match.ts';
import { newMatch } from '../../matches/state/step.ts';
import { setupOf } from '../state/match-control.ts';
import { type Context, playingTables, type Room } from '../state/room.ts';
import { abandonMatch } from './round-end.ts';

/** A table at which the game throws is dropped, and the others play. If that would leave none, the error is thrown on. */
export function setUpMatches(
  room: Room,
  context: Context,
  report: (error: unknown) => void,
): { room: Room; fresh: ReadonlyMap<number, Match> } {
  const tables = playingTables(room);
  const [fresh, failures] = [new Map<number, Match>(), new Map<number, unknown>()];
  for (const table of tables.filter(({ match }) => !context.matches?.has(match.number))) {
    try {
      fresh.set(table.match.number, newMatch(setupOf(room, table, context), context.games.rules(room.choice.game)));
    } catch (error) {
      failures.set(table.match.number, error);
    }
  }
  const [error] = failures.values();
  if (failures.size === 0) return { room, fresh };
  if (failures.size === tables.length) throw error;
  report(error);
  return { room: [...failures.keys()].reduce((next, number) => abandonMatch(next, number, context), room), fresh };
}
