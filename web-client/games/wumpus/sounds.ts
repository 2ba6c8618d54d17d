import type { WumpusView } from '../../../shared/games/wumpus/view.ts';
import type { Cue } from '../../kit/sound.ts';

const STEPS: Cue = {
  notes: [
    [-22, -26],
    [-19, -23],
    [-22, -26],
  ],
  ms: 130,
  buzzMs: 30,
};
const SHOT: Cue = {
  notes: [
    [-5, 19],
    [19, 7],
  ],
  ms: 150,
  wave: 'sawtooth',
  loudness: 0.3,
  buzzMs: 60,
};
const CHOSEN: Cue = { notes: [7], ms: 60, wave: 'sine', loudness: 0.5 };

/** Plays only the start of a round. A sound for its outcome would come before the animation shows it. */
export function sounds(before: WumpusView, after: WumpusView): Cue[] {
  const newEntries = after.log.slice(before.log.length).map(({ type }) => type);
  if (newEntries.includes('shot')) return [SHOT];
  if (newEntries.includes('moved') || newEntries.includes('hauled')) return [STEPS];
  const chosen = ({ hunters }: WumpusView): number => hunters.filter(({ choice }) => choice).length;
  return chosen(after) > chosen(before) ? [CHOSEN] : [];
}
