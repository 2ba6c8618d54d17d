/** How long rooms are kept. */
import type { Room, Time } from './room.ts';

/** How long a room outlives its last connection, and how long one that nobody ever joined is kept. */
export const EMPTY_MS = 30 * 60_000;
export const UNUSED_MS = 5 * 60_000;
/** A party that began longer ago than this was another night's. */
export const NIGHT_MS = 18 * 60 * 60_000;

export function hasExpired({ emptySince, joins }: Room, now: Time): boolean {
  return emptySince !== null && now >= emptySince + (joins > 0 ? EMPTY_MS : UNUSED_MS);
}

export function tonightsParty(rooms: readonly Room[], now: Time): Room | undefined {
  return rooms
    .filter(({ thrown, openedAt }) => thrown && now < openedAt + NIGHT_MS)
    .sort((one, other) => other.openedAt - one.openedAt)[0];
}
