/** Maps keys to seats and directions. */
import type { SeatId } from '../../../../shared/game.ts';
import type { Direction } from '../../../../shared/games/pacman/view.ts';
import { KEY_SETS, type KeySet } from '../../../../shared/protocol.ts';
import type { Occupant } from '../../../kit/game-client.ts';
import type { Bindings } from '../../../kit/key-bindings.ts';
import { DIRECTIONS } from '../geometry.ts';

/**
 * A single seat uses every key set. With several seats each uses its own, and the first without one gets the unused
 * sets.
 */
export function keySetsOf(occupant: Occupant, mine: readonly Occupant[]): readonly KeySet[] {
  if (mine.length === 1) return KEY_SETS;
  if (occupant.keys) return [occupant.keys];
  if (occupant !== mine.find(({ keys }) => !keys)) return [];
  return KEY_SETS.filter((set) => !mine.some(({ keys }) => keys === set));
}

export function steerForKey(
  code: string,
  mine: readonly Occupant[],
  bindings: Bindings,
): { seat: SeatId; direction: Direction } | null {
  for (const occupant of mine) {
    for (const set of keySetsOf(occupant, mine)) {
      const direction = DIRECTIONS[bindings[set].indexOf(code)];
      if (direction) return { seat: occupant.seat, direction };
    }
  }
  return null;
}
