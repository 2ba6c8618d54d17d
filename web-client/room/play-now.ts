import { effect } from '@preact/signals';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from './page-session.ts';

/** Chooses the game with its `playNow` options, puts its `playNow` bot in the bots' seats, and starts the match. */
export function playNow(session: PageSession, { id, client }: LoadedGame): void {
  const before = session.room.peek();
  session.send({ type: 'choose', game: id, options: client.playNow.options });
  const stop = effect(() => {
    const room = session.room.value;
    if (room === before || room?.game !== id) return;
    stop();
    const { bot } = client.playNow;
    for (const seat of room.seats) {
      if (bot && seat.bot && !seat.member) session.send({ type: 'bot', seat: seat.id, bot });
    }
    session.send({ type: 'start' });
  });
}
