/** Works out what a frame must erase and draw, which is far less than the whole board. Lengths are in CSS pixels. */
import type { Sprite } from '../../../kit/sprites.ts';

/** A rectangle, by its centre and size. */
export type Patch = Pick<Sprite, 'x' | 'y' | 'width' | 'height'>;

export interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export interface Damage {
  readonly erase: readonly Area[];
  readonly draw: readonly Sprite[];
}

/** A sprite's bitmap is rounded up in size, and snapped to the pixel grid. */
const SLACK = 2;

/**
 * `repainted` is where the maze under the sprites has changed. The lowest sprites, up to the first that differs from the
 * last frame, stay on the canvas unless something that is erased touches them.
 */
export function damageBetween(
  before: readonly Sprite[],
  after: readonly Sprite[],
  repainted: readonly Patch[],
): Damage {
  let unchanged = 0;
  while (looksSame(before[unchanged], after[unchanged])) unchanged++;
  const erase: Area[] = [];
  for (const patch of repainted.concat(before.slice(unchanged))) include(erase, areaOf(patch));

  const kept = new Set(after.slice(0, unchanged));
  // Erasing one sprite can erase part of the next.
  for (let count = -1; count !== kept.size; ) {
    count = kept.size;
    for (const sprite of kept) {
      const area = areaOf(sprite);
      if (!firstOverlap(erase, area)) continue;
      include(erase, area);
      kept.delete(sprite);
    }
  }
  return { erase, draw: after.filter((sprite) => !kept.has(sprite)) };
}

function looksSame(one: Sprite | undefined, other: Sprite | undefined): boolean {
  if (!one || !other || one.cacheKey !== other.cacheKey) return false;
  return one.x === other.x && one.y === other.y && one.opacity === other.opacity && one.scale === other.scale;
}

function areaOf({ x, y, width, height }: Patch): Area {
  return {
    left: Math.max(x - width / 2 - SLACK, 0),
    top: Math.max(y - height / 2 - SLACK, 0),
    right: x + width / 2 + SLACK,
    bottom: y + height / 2 + SLACK,
  };
}

function firstOverlap(areas: readonly Area[], { left, top, right, bottom }: Area): Area | undefined {
  return areas.find((area) => left < area.right && right > area.left && top < area.bottom && bottom > area.top);
}

/** Areas that overlap are joined, so that an actor with its glow and its name is erased at one go. */
function include(areas: Area[], area: Area): void {
  const met = firstOverlap(areas, area);
  if (met) {
    met.left = Math.min(met.left, area.left);
    met.top = Math.min(met.top, area.top);
    met.right = Math.max(met.right, area.right);
    met.bottom = Math.max(met.bottom, area.bottom);
  } else areas.push(area);
}
