import type { RoomMessage } from '../../shared/protocol.ts';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from '../room/page-session.ts';

export interface ScreenProps {
  readonly session: PageSession;
  readonly room: RoomMessage;
  readonly game: LoadedGame;
}
