import { effect } from '@preact/signals';
import type { LoadedGame } from '../api.ts';
import type { Visit } from './visit.ts';

/** Chooses the game as its "Play now" has it, fills the other seats with its easy bot, and starts. */
export function playNow(visit: Visit, { id, client }: LoadedGame): void {
  const before = visit.room.peek();
  visit.send({ type: 'choose', game: id, options: client.playNow.options });
  const stop = effect(() => {
    const room = visit.room.value;
    if (room === before || room?.game !== id) return;
    stop();
    const { bot } = client.playNow;
    for (const seat of room.seats) {
      if (bot && seat.bot && !seat.member) visit.send({ type: 'bot', seat: seat.id, bot });
    }
    visit.send({ type: 'start' });
  });
}
