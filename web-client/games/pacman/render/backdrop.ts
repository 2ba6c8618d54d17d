/** Erases sprites by copying the maze back over them, which touches far fewer pixels than drawing the whole board. */
import type { Context2D } from '../../../kit/canvas.ts';
import type { Sprite } from '../../../kit/sprites.ts';

/** Its centre and size, in CSS pixels. */
export type Patch = Pick<Sprite, 'x' | 'y' | 'width' | 'height'>;

interface Area {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** In CSS pixels. A sprite's bitmap is rounded up in size, and snapped to the pixel grid. */
const SLACK = 2;

/** Makes `layer` the same as `backdrop` under every patch. Both have one size, and `layer`'s units are device pixels. */
export function restore(
  layer: Context2D,
  backdrop: HTMLCanvasElement,
  patches: readonly Patch[],
  pixelRatio: number,
): void {
  for (const area of areasOf(patches)) {
    const left = Math.floor(area.left * pixelRatio);
    const top = Math.floor(area.top * pixelRatio);
    const width = Math.ceil(area.right * pixelRatio) - left;
    const height = Math.ceil(area.bottom * pixelRatio) - top;
    layer.clearRect(left, top, width, height);
    layer.drawImage(backdrop, left, top, width, height, left, top, width, height);
  }
}

/** Patches that overlap are joined, so that an actor with its glow and its name takes one copy. */
function areasOf(patches: readonly Patch[]): Area[] {
  const areas: Area[] = [];
  for (const { x, y, width, height } of patches) {
    const left = Math.max(x - width / 2 - SLACK, 0);
    const top = Math.max(y - height / 2 - SLACK, 0);
    const right = x + width / 2 + SLACK;
    const bottom = y + height / 2 + SLACK;
    const met = areas.find((area) => left < area.right && right > area.left && top < area.bottom && bottom > area.top);
    if (met) {
      met.left = Math.min(met.left, left);
      met.top = Math.min(met.top, top);
      met.right = Math.max(met.right, right);
      met.bottom = Math.max(met.bottom, bottom);
    } else areas.push({ left, top, right, bottom });
  }
  return areas;
}
