/** Converts a room of format 3, which had one set of seats and one match, to format 4. */
import type { Settings } from '../../shared/protocol.ts';
import { DEFAULT_SETTINGS, ROOM_FORMAT, type Room, type RoomSeat, type Round, type TableMatch } from './state/room.ts';
import { newRound } from './tables/round-start.ts';

export type Match3 = Pick<TableMatch, 'seeds' | 'waiting' | 'standings'> &
  Pick<Round, 'pausedBy' | 'card' | 'resumedAt'>;

export interface Room3
  extends Omit<Room, 'format' | 'settings' | 'tables' | 'round' | 'teams' | 'schedule' | 'clock' | 'met'> {
  readonly format: 3;
  readonly settings: Pick<Settings, 'locked' | 'listed' | 'party' | 'cards' | 'link'>;
  readonly seats: readonly RoomSeat[];
  readonly match: Match3 | null;
}

/** Tables stay off, so the room goes on as it was. */
export function roomFromFormat3({ seats, match: old, ...room }: Room3): Room {
  const number = room.matches;
  const match = old && {
    number,
    seeds: old.seeds,
    friendly: false,
    waiting: old.waiting,
    cutShort: false,
    standings: old.standings,
    endedAt: old.standings && 0,
  };
  const pause = old && { pausedBy: old.pausedBy, card: old.card, resumedAt: old.resumedAt };
  return {
    ...room,
    format: ROOM_FORMAT,
    settings: { ...DEFAULT_SETTINGS, ...room.settings },
    teams: null,
    schedule: null,
    clock: { time: 0, since: null, stoppedAt: 0 },
    tables: [{ id: 1, seats, match }],
    met: [],
    round: old && { ...newRound(number), ...pause, over: old.standings !== null },
  };
}
