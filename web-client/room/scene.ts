import type { MemberId, RoomMessage } from '../../shared/protocol.ts';

export function isSeated({ seats }: RoomMessage, me: MemberId | null): boolean {
  return seats.some(({ member }) => member !== null && member === me);
}

/** Changes when a match or a round begins or ends for this member, but not when they are shown another table. */
export function sceneOf(room: RoomMessage, me: MemberId | null): string {
  const { game, match, phase, round } = room;
  if (round?.points) return 'points';
  return round && !isSeated(room, me) ? `${game} watching` : `${game} ${match?.number} ${phase === 'over'}`;
}
