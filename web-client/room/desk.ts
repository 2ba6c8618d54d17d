/** Adapts a `PageSession` to the `Desk` that a game's lobby panel expects. */
import { computed } from '@preact/signals';
import type { Json } from '../../shared/json.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { confirm } from '../kit/confirm.tsx';
import type { Desk } from '../kit/game-client.ts';
import type { LoadedGame } from '../load-game.ts';
import { occupantsOf } from './occupants.ts';
import { configure } from './options.ts';
import type { PageSession } from './page-session.ts';
import { keepLast } from './table.ts';

/** `shown` is the room that the lobby is drawn from, which is an earlier one while another game loads. */
export function deskOf(session: PageSession, game: LoadedGame, shown: RoomMessage): Desk<Json | undefined> {
  const room = keepLast(
    () => (session.room.value?.game === game.id && session.room.value.lobby ? session.room.value : null),
    shown,
  );
  return {
    preview: computed(() => room.value.lobby?.preview),
    options: computed(() => room.value.options),
    occupants: computed(() => occupantsOf(room.value, session.me.value, game.client.words)),
    isHost: session.isHost,
    configure: (options) => void configure(session, game, options),
    confirm,
  };
}
