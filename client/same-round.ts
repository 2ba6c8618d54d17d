import type { RoomMessage } from '../shared/protocol.ts';

/** Whether two messages are about one round, which may have ended between them. */
export function isSameRound(before: RoomMessage | null, after: RoomMessage): boolean {
  if (!before?.round || !after.round || (before.round.points && !after.round.points)) return false;
  return before.round.kind === after.round.kind && before.schedule?.round === after.schedule?.round;
}
