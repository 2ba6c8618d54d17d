/** Which key steers which seat. */
import type { SeatId } from '../../../shared/game.ts';
import type { Direction } from '../../../shared/games/pacman/view.ts';
import { KEY_SETS, type KeySet } from '../../../shared/protocol.ts';
import type { Occupant } from '../../kit/game-client.ts';
import { DIRECTIONS } from './geometry.ts';

/** Up, left, down and right, by their place on the keyboard and not by the letter that a layout gives them. */
const CODES: Readonly<Record<KeySet, readonly string[]>> = {
  arrows: ['ArrowUp', 'ArrowLeft', 'ArrowDown', 'ArrowRight'],
  wasd: ['KeyW', 'KeyA', 'KeyS', 'KeyD'],
  ijkl: ['KeyI', 'KeyJ', 'KeyK', 'KeyL'],
};

/** A lone seat answers to every set. Among several, each has its own, and the first without one has those left. */
export function keySetsOf(occupant: Occupant, mine: readonly Occupant[]): readonly KeySet[] {
  if (mine.length === 1) return KEY_SETS;
  if (occupant.keys) return [occupant.keys];
  if (occupant !== mine.find(({ keys }) => !keys)) return [];
  return KEY_SETS.filter((set) => !mine.some(({ keys }) => keys === set));
}

export function steerOf(code: string, mine: readonly Occupant[]): { seat: SeatId; direction: Direction } | null {
  for (const occupant of mine) {
    for (const set of keySetsOf(occupant, mine)) {
      const direction = DIRECTIONS[CODES[set].indexOf(code)];
      if (direction) return { seat: occupant.seat, direction };
    }
  }
  return null;
}
