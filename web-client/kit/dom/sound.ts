import type { Cue, Desk } from '../game-client.ts';
import { SOUND_EVENT } from '../sound-event.ts';
import type { AnyTable } from './table.ts';

/** Plays a cue, unless the page is muted, hidden or not yet touched. Replays and clips are silent. */
export function playSound(table: AnyTable | Desk<unknown>, cue: Cue): void {
  if (!Array.isArray(cue?.notes) || !(cue.ms > 0))
    throw new TypeError('playSound takes the table and a cue, such as { notes: [0, 7], ms: 100 }.');
  if ('replay' in table && table.replay) return;
  window.dispatchEvent(new CustomEvent(SOUND_EVENT, { detail: cue }));
}
