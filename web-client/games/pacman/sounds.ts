import type { PacmanView } from '../../../shared/games/pacman/view.ts';
import type { Cue } from '../../kit/sound.ts';

const POWER: Cue = {
  notes: [
    [-12, 0],
    [-7, 5],
    [-3, 12],
  ],
  ms: 90,
  wave: 'square',
  loudness: 0.4,
  buzzMs: 40,
};
const GHOST_EATEN: Cue = { notes: [[0, 24]], ms: 220, wave: 'square', loudness: 0.4, buzzMs: 60 };
const CAUGHT: Cue = {
  notes: [
    [7, 2],
    [3, -3],
    [-2, -9],
    [-7, -22],
  ],
  ms: 170,
  buzzMs: 250,
};

export function sounds(before: PacmanView, after: PacmanView): Cue[] {
  if (after.turn === before.turn && after.score === before.score && after.lives === before.lives) return [];
  if (after.meetings.length > 0) return after.meetings.map(({ loser }) => (loser === 'pacman' ? CAUGHT : GHOST_EATEN));
  if (after.power > before.power) return [POWER];
  return after.score > before.score ? [{ notes: [after.turn % 2 === 0 ? -2 : 3], ms: 55, loudness: 0.45 }] : [];
}
