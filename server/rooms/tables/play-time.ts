/** The clock of rounds, cups and nights. It runs only while one of those does, so an ordinary room never wakes for it. */
import type { Time } from '../../clock.ts';
import { openRound, type PlayTime, peopleIn, type Room } from '../state/room.ts';

/** How often the room notes the time while its clock runs. The ranking is sent then, and a crash gives back at most this much. */
export const REFRESH_MS = 2000;

export function playTime({ clock: { time, since } }: Room, now: Time): PlayTime {
  return since === null ? time : time + now - since;
}

export function leftUntil(room: Room, at: PlayTime, now: Time): number {
  return Math.max(0, at - playTime(room, now));
}

/** When the next of these deadlines, or the next refresh, is due. */
export function clockWakeAt(
  { clock: { time, since } }: Room,
  deadlines: readonly (PlayTime | null | undefined)[],
): Time {
  const ahead = deadlines.flatMap((at) => (at && at > time ? at - time : []));
  return since === null ? Infinity : since + Math.min(REFRESH_MS, ...ahead);
}

/** Starts or stops the clock, and notes the time if `wakeAt` has come. */
export function runClock(room: Room, now: Time, wakeAt: Time): Room {
  const round = openRound(room);
  const isNeeded = round
    ? round.isShared && !round.pausedBy
    : room.schedule?.held === false && peopleIn(room).length > 0;
  const since = isNeeded && !room.regroup ? now : null;
  const isSame = (since === null) === (room.clock.since === null) && now < wakeAt;
  if (isSame) return room;
  const time = playTime(room, now);
  return since === null ? stopClock(room, time) : { ...room, clock: { ...room.clock, time, since } };
}

export function stopClock(room: Room, time: PlayTime): Room {
  return room.clock.since === null ? room : { ...room, clock: { time, since: null, stoppedAt: time } };
}
