/** The kinds of event that a live room treats apart from the rest. */
import { openMatch, type Room } from './state/room.ts';
import type { RoomEvent } from './state/step.ts';

/** Whether this is only a tick or an input of real-time play, which is told at once and stored a moment later. */
export function isRealTime(before: Room, event: RoomEvent, after: Room): boolean {
  const playing = event.type === 'wake' || (event.type === 'command' && event.command.type === 'input');
  const inRealTime = (room: Room): boolean => openMatch(room)?.next.realTime === true;
  return (
    playing && inRealTime(before) && inRealTime(after) && before.members === after.members && before.host === after.host
  );
}

/** Whether the next room must be in the store before anyone is told of it. */
export function mustStore(before: Room, event: RoomEvent, after: Room): boolean {
  return after !== before && event.type !== 'stall' && !isRealTime(before, event, after);
}

/** Whether the game is asked to read its options, which can take as long as they are large. */
export function isSetUp(event: RoomEvent): boolean {
  return (
    event.type === 'command' && ['choose', 'configure', 'start', 'stop', 'poll', 'podium'].includes(event.command.type)
  );
}
