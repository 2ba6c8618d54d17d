/** Reads a room of format 1, which was one JSON value with the match inside it, as format 2. */
import type { Roster } from '../../shared/game.ts';
import type { PausedBy } from '../../shared/protocol.ts';
import type { StoredMatch } from '../matches/live-match.ts';
import type { Match } from '../matches/state/match.ts';
import { type Room2, roomFromFormat2, type StoredMatch2 } from './format-2.ts';
import { type Match3, roomFromFormat3 } from './format-3.ts';
import { beatOf, lineupOf } from './state/match-control.ts';

interface Format1 {
  readonly room: Omit<Room2, 'format' | 'isParty' | 'match'> & {
    readonly format: number;
    readonly thrown: boolean;
    readonly match: Format1Match | null;
  };
  readonly reeled: StoredMatch['recorded'];
}

interface Format1Match extends Pick<Match, 'state' | 'next' | 'now' | 'bots'>, Pick<Match3, 'card' | 'standings'> {
  readonly roster: Roster;
  readonly pausedBy: PausedBy | null;
}

export function fromFormat1(json: unknown): { room: Room2; match?: StoredMatch2 } {
  const { room: stored, reeled } = json as Format1;
  const { format, thrown, match: old, ...fields } = stored;
  if (format !== 1) throw new Error('It is damaged.');
  const room: Room2 = { ...fields, format: 2, isParty: thrown, match: null };
  if (!old) return { room };

  const { state, next, now, bots, roster, pausedBy, card, standings } = old;
  // Seeds are read only when a match is set up, so a match that has begun needs none.
  const seeds = { game: 0, bots: 0 };
  const current = roomFromFormat3(roomFromFormat2(room));
  const match: StoredMatch2['match'] = {
    state,
    next,
    lineup: { ...lineupOf(current, current.tables[0]), roster },
    bots,
    now,
    origin: null,
    beat: beatOf(room),
    tick: room.tick,
    // The points of a finished match are in the members' tallies already.
    result: standings && { standings, friendly: true },
  };
  return {
    room: { ...room, match: { seeds, pausedBy: pausedBy === 'storage' ? null : pausedBy, card, standings } },
    match: { match, recorded: reeled },
  };
}
