import type { RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { partyMessages } from './i18n/messages.ts';
import { guestsOf, playersOf } from './players.ts';

/** Such as "40 players at 10 tables". */
export function headCount(room: RoomMessage): string {
  const tables = room.lobby?.tables;
  if (tables) return partyMessages.crowd.atTables(playersOf(room).length, tables);
  return messages.home.people(guestsOf(room).length);
}
