import type { SeatId } from '../../../shared/game.ts';
import { colonyOf, type LemmingsView, type RescueView } from '../../../shared/games/lemmings/view.ts';
import type { Cue } from '../../kit/sound.ts';
import { battleSounds } from './battle/events.ts';

const SAVED: Cue = { notes: [12, 19], ms: 70, wave: 'sine', loudness: 0.7 };
const LOST: Cue = { notes: [[5, -12]], ms: 200, loudness: 0.7, buzzMs: 30 };
const OUT: Cue = { notes: [[-5, 2]], ms: 60, wave: 'sine', loudness: 0.4 };
const SKILLED: Cue = { notes: [7, 12], ms: 45, wave: 'square', loudness: 0.3, buzzMs: 15 };

const stocked = ({ stock }: RescueView): number => Object.values(stock).reduce((sum, count) => sum + count);

export function sounds(before: LemmingsView, after: LemmingsView, mine: readonly SeatId[]): Cue[] {
  if (before.rules === 'battle' && after.rules === 'battle')
    return battleSounds(before, after, colonyOf(after, mine[0]));
  if (!('saved' in before && 'saved' in after)) return [];
  const skilled = before.rules === 'rescue' && after.rules === 'rescue' && stocked(after) < stocked(before);
  return [
    after.saved > before.saved && SAVED,
    after.lost > before.lost && LOST,
    after.lemmings.length > before.lemmings.length && OUT,
    skilled && SKILLED,
  ].filter((cue) => cue !== false);
}
