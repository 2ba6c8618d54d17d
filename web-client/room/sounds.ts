/** The sounds of a match: the game's own, and those that every game shares. */
import { effect } from '@preact/signals';
import type { Json } from '../../shared/json.ts';
import { type Cue, play } from '../kit/sound.ts';
import type { LoadedGame } from '../load-game.ts';
import type { PageSession } from './page-session.ts';

const COUNTDOWN: Cue = { notes: [3], ms: 120, wave: 'sine' };
export const WON: Cue = { notes: [3, 7, 10, 15, 10, 15], ms: 120, buzzMs: 120 };
export const LOST: Cue = { notes: [2, -2, [-5, -7]], ms: 260 };

/**
 * Returns a function that stops the sounds. `dropsIn` is for a watcher who is shown a table in the middle of a round: its
 * countdown is silent until the room has paused.
 */
export function playSounds(session: PageSession, { client }: LoadedGame, dropsIn = false): () => void {
  let before: Json = null;
  let silent = dropsIn;
  const stops = [
    session.room.subscribe((room) => {
      silent &&= room?.phase !== 'paused';
    }),
    effect(() => void (session.countdown.value > 0 && !silent && play(COUNTDOWN))),
    session.view.subscribe((view) => {
      const mine = session.room
        .peek()
        ?.seats.filter(({ member }) => member === session.me.peek())
        .map(({ id }) => id);
      if (before && view) for (const cue of client.sounds?.(before, view, mine ?? []) ?? []) play(cue);
      before = view;
    }),
  ];
  return () => {
    for (const stop of stops) stop();
  };
}
