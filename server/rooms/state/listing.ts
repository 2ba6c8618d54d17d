import type { ListedRoom } from '../../../shared/protocol.ts';
import { memberOf, peopleIn, type Room } from './room.ts';

/** What the home page shows of a room, if it shows it. */
export function listingOf(room: Room): ListedRoom | null {
  const { code, settings, choice } = room;
  if (!settings.listed || settings.locked) return null;
  return { code, host: memberOf(room, room.host)?.name ?? '', game: choice.game, people: peopleIn(room).length };
}
