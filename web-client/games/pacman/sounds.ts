import type { SeatId } from '../../../shared/game.ts';
import type { AnyView } from '../../../shared/games/pacman/view.ts';
import type { Cue } from '../../kit/sound.ts';
import { isVersus, powerLeft, roleOf } from './roles.ts';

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
const REWARD: Cue = { notes: [0, 4, 7, 12], ms: 80, loudness: 0.6, buzzMs: 80 };
/** A larger gain, with no ghost eaten, means that a fruit was eaten. */
const MAX_PELLET_POINTS = 50;

export function sounds(before: AnyView, after: AnyView, mine: readonly SeatId[]): Cue[] {
  const gain = scoreOf(after, mine) - scoreOf(before, mine);
  const lostLife = 'lives' in before && 'lives' in after && after.lives < before.lives;
  if (after.turn === before.turn && gain === 0 && !lostLife) return [];
  if (mine.some((seat) => roleOf(after, seat) === 'pacman' && roleOf(before, seat) !== 'pacman')) return [REWARD];
  if (after.meetings.length > 0) return after.meetings.map(({ loser }) => (loser === 'pacman' ? CAUGHT : GHOST_EATEN));
  if (powerLeft(after) > powerLeft(before)) return [POWER];
  const levelledUp = 'level' in before && 'level' in after && after.level > before.level;
  if (levelledUp || gain > MAX_PELLET_POINTS) return [REWARD];
  return gain > 0 ? [{ notes: [scoreOf(after, mine) % 20 === 0 ? -2 : 3], ms: 55, loudness: 0.45 }] : [];
}

/** In `versus` only this page's own seats count, so that other players' pellets make no sound. */
function scoreOf(view: AnyView, mine: readonly SeatId[]): number {
  if (!isVersus(view)) return view.score;
  return view.players.reduce((sum, { seat, score }) => sum + (mine.includes(seat) ? score : 0), 0);
}
