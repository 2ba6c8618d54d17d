/** How long rooms are kept. */
import type { Time } from '../../clock.ts';
import type { Room } from './room.ts';

/** How long a room outlives its last connection, and how long one that nobody ever joined is kept. */
export const EMPTY_MS = 30 * 60_000;
export const UNUSED_MS = 5 * 60_000;
/** `lantern party` does not reuse a party that began longer ago than this. */
export const NIGHT_MS = 18 * 60 * 60_000;

export function hasExpired({ emptySince, joins }: Room, now: Time): boolean {
  return emptySince !== null && now >= emptySince + (joins > 0 ? EMPTY_MS : UNUSED_MS);
}

export function tonightsParty(rooms: readonly Room[], now: Time): Room | undefined {
  return rooms
    .filter(({ isParty, openedAt }) => isParty && now < openedAt + NIGHT_MS)
    .sort((one, other) => other.openedAt - one.openedAt)[0];
}
