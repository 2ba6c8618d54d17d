/** How long rooms are kept. */
import type { Time } from '../../clock.ts';
import type { Room } from './room.ts';

/** How long a room outlives its last connection, and how long one that nobody ever joined is kept. */
export const EMPTY_MS = 30 * 60_000;
export const UNUSED_MS = 5 * 60_000;
/** A party is tonight's for this long after it began, and for `BREAK_MS` after it was last in use. */
export const NIGHT_MS = 18 * 60 * 60_000;
export const BREAK_MS = 6 * 60 * 60_000;
const NOTE_USE_MS = 10 * 60_000;

export function hasExpired({ emptySince, joins }: Room, now: Time): boolean {
  return emptySince !== null && now >= emptySince + (joins > 0 ? EMPTY_MS : UNUSED_MS);
}

/**
 * The party that `lantern party` goes on with: the latest, unless it was another night's or has reached its podium. There are two
 * if a server lacked the first one's game and opened another, which counts only once somebody has come to play.
 */
export function tonightsParty(rooms: readonly Room[], date: number): Room | undefined {
  const parties = rooms.filter(({ isParty }) => isParty).sort((one, other) => other.openedAt - one.openedAt);
  const latest = parties.find(({ members }) => members.some(({ role }) => role === 'player')) ?? parties[0];
  if (!latest || latest.podium) return undefined;
  return date < latest.openedAt + NIGHT_MS || date < (latest.usedAt ?? 0) + BREAK_MS ? latest : undefined;
}

/** Notes the date if anyone is connected. Most calls change nothing, so that an idle party is seldom written. */
export function noteUse(room: Room, date: number): Room {
  const isStale = Math.abs(date - (room.usedAt ?? room.openedAt)) >= NOTE_USE_MS;
  return room.emptySince === null && isStale ? { ...room, usedAt: date } : room;
}
