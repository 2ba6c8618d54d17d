/** Converts a room of format 2, which forgot those who left and the options of other games, to format 3. */
import type { StoredMatch } from '../matches/live-match.ts';
import type { Match } from '../matches/state/match.ts';
import { newParticipation } from '../matches/state/participation.ts';
import type { Match3, Room3 } from './format-3.ts';
import type { Member, RoomSeat } from './state/room.ts';

export interface Room2
  extends Omit<Room3, 'format' | 'members' | 'seats' | 'match' | 'departed' | 'hiddenHost' | 'earlierChoices'> {
  readonly format: 2;
  readonly members: readonly Omit<Member, 'deviceHash' | 'language' | 'hidden' | 'absent'>[];
  readonly seats: readonly Omit<RoomSeat, 'former'>[];
  readonly match: Omit<Match3, 'waiting' | 'resumedAt'> | null;
}

export interface StoredMatch2 extends Omit<StoredMatch, 'match'> {
  readonly match: Omit<Match, 'participation' | 'extendedFor' | 'feats'>;
}

export function roomFromFormat2(room: Room2): Room3 {
  const unknown = { deviceHash: null, language: null, hidden: false };
  return {
    ...room,
    format: 3,
    hiddenHost: null,
    members: room.members.map((member) => ({ ...member, ...unknown, absent: member.awaySince !== null })),
    departed: [],
    earlierChoices: {},
    seats: room.seats.map((seat) => ({ ...seat, former: null })),
    match: room.match && { ...room.match, waiting: null, resumedAt: 0 },
  };
}

/** Who played before was not stored, so the present players are taken to have played from the start. */
export function matchFromFormat2(stored: StoredMatch2): StoredMatch {
  const { match } = stored;
  return {
    ...stored,
    match: { ...match, participation: newParticipation(match.lineup, match.now), extendedFor: [], feats: [] },
  };
}
