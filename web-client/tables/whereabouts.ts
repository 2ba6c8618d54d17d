/** Where a member is in a round, and what they can do there. */
import type { RoundInfo, TableInfo } from '../../shared/party-protocol.ts';
import type { MemberId, RoomMessage } from '../../shared/protocol.ts';

export interface Whereabouts {
  /** The table whose board is shown. */
  readonly shown?: TableInfo;
  readonly own?: TableInfo;
  readonly doing: 'playing' | 'finished' | 'watching';
  /** What `play` would give them, if anything. */
  readonly offer?: 'play' | 'friendly';
  readonly sittingOut: boolean;
  /** In a final that is not over: they are not a finalist, and may score. */
  readonly mayBack: boolean;
}

export function whereaboutsOf(room: RoomMessage, round: RoundInfo, me: MemberId | null): Whereabouts {
  const { tables = [], members, settings, host } = room;
  const member = members.find(({ id }) => id === me);
  const seatedAt = tables.filter((table) => me !== null && table.members.includes(me));
  const own = seatedAt.find(({ over }) => !over) ?? seatedAt[0];
  const shown = tables.find(({ id }) => id === room.table);
  const doing = own && own === shown ? (own.over ? 'finished' : 'playing') : 'watching';
  const sittingOut = member?.sittingOut === true;
  const isQueued = round.kind === 'arena' && doing === 'finished';
  const onlyHosts = host === me && !settings.hostPlays;
  const isFree = !onlyHosts && !round.points && (!own || own.over) && !isQueued;
  const offer = round.kind === 'final' || (round.kind === 'round' && own) ? 'friendly' : 'play';
  const scores = member?.role === 'player' && !onlyHosts;
  const mayBack = scores && !!round.backing && !round.points && !finalistsOf(room).includes(member.id);
  return { shown, own, doing, offer: isFree ? offer : undefined, sittingOut, mayBack };
}

/** Only for a final, which has one table that counts. */
export function finalistsOf(room: RoomMessage): readonly MemberId[] {
  return room.tables?.find(({ friendly }) => !friendly)?.members ?? [];
}

/** Whether every table is paused, and not only the one that is shown. */
export function isRoomPaused({ pausedBy }: RoomMessage): boolean {
  return pausedBy !== undefined && pausedBy !== 'absence';
}
