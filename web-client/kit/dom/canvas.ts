import { addLayer, type Box, fitLayer, observeBox } from '../canvas.ts';
import { createFrameLoop } from '../frame-loop.ts';
import type { Unmount } from '../game-client.ts';
import { type AnyTable, checkArguments } from './table.ts';

export interface Frame {
  /** In the context's units: those of `size`, or else CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** A clock for animation, in ms. In a replay it runs at the replay's speed. */
  readonly time: number;
  /** The ms on that clock since the last frame, up to 100. */
  readonly elapsed: number;
}

export interface CanvasOptions {
  /** The board in the game's own units. The canvas then keeps this shape, and is centred and as large as fits. */
  readonly size?: { readonly width: number; readonly height: number };
  /** What a screen reader calls the canvas. */
  readonly label?: string;
}

/** A hidden tab has no frames, and what moves by `elapsed` should not leap when it returns. */
const MAX_ELAPSED_MS = 100;

/** Appends a canvas that fills `parent`, which needs a height of its own. On each animation frame it is cleared, and `draw` is called. */
export function mountCanvas(
  parent: HTMLElement,
  table: AnyTable,
  draw: (context: CanvasRenderingContext2D, frame: Frame) => void,
  { size, label }: CanvasOptions = {},
): Unmount {
  checkArguments('mountCanvas', parent, table, draw);
  if (size && ![size.width, size.height].every((length) => Number.isFinite(length) && length > 0))
    throw new TypeError('The size of a canvas needs a width and a height above 0.');
  const area = parent.appendChild(document.createElement('div'));
  Object.assign(area.style, { position: 'relative', width: '100%', height: '100%' });
  const context = addLayer(area);
  const { canvas } = context;
  Object.assign(canvas.style, { right: 0, bottom: 0, margin: 'auto' });
  if (label) {
    canvas.setAttribute('role', 'img');
    canvas.setAttribute('aria-label', label);
  }

  let box: Box;
  let before: number | undefined;
  const loop = createFrameLoop((now) => {
    const time = table.replay?.timeAt(now) ?? now;
    const elapsed = Math.max(0, Math.min(time - (before ?? time), MAX_ELAPSED_MS));
    const { width, height } = size ?? box;
    before = time;
    fitLayer(context, box);
    context.save();
    try {
      context.scale(box.width / width, box.height / height);
      draw(context, { width, height, time, elapsed });
    } finally {
      context.restore();
    }
    return true;
  });
  const stopObserving = observeBox(area, (available) => {
    box = size ? largestFit(size, available) : available;
    Object.assign(canvas.style, { width: `${box.width}px`, height: `${box.height}px` });
    loop.wake();
  });
  return () => {
    stopObserving();
    loop.stop();
    area.remove();
  };
}

function largestFit({ width, height }: NonNullable<CanvasOptions['size']>, available: Box): Box {
  const scale = Math.min(available.width / width, available.height / height);
  return { ...available, width: Math.round(width * scale), height: Math.round(height * scale) };
}
