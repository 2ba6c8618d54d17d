import type { RoomMessage } from '../../shared/protocol.ts';
import type { LoadedGame } from '../api.ts';
import type { Visit } from '../room/visit.ts';

/** What every screen inside a room is given. */
export interface ScreenProps {
  readonly visit: Visit;
  readonly room: RoomMessage;
  readonly game: LoadedGame;
}
