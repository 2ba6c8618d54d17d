/**
 * Small canvases that the browser moves over a still board. Repainting one canvas of the board's size costs
 * several ms a frame where there is no graphics card; moving these costs almost nothing.
 */
import { fitLayer, type Pen } from './canvas.ts';

/** Lengths are in CSS pixels. */
export interface Sprite {
  /** The same from frame to frame. */
  readonly id: string;
  /** Where its centre is. */
  readonly across: number;
  readonly down: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly scale?: number;
  /** Names what `paint` draws. It is called again only when this or the size changes. */
  readonly picture: string;
  /** Draws round the origin. */
  paint(pen: Pen): void;
}

/** Returns the way to show a frame's sprites in `parent`, which must be positioned. Later ones lie on top. */
export function spritesIn(parent: Element): (sprites: readonly Sprite[], density: number) => void {
  const shown = new Map<string, { pen: Pen; painted: string }>();

  const add = (): Pen => {
    const canvas = parent.appendChild(document.createElement('canvas'));
    Object.assign(canvas.style, { position: 'absolute', left: '0', top: '0', willChange: 'transform, opacity' });
    return canvas.getContext('2d') as Pen;
  };

  return (sprites, density) => {
    const ids = new Set(sprites.map(({ id }) => id));
    for (const [id, { pen }] of shown) {
      if (ids.has(id)) continue;
      pen.canvas.remove();
      shown.delete(id);
    }
    // A sprite that lay between the screen's pixels would be blurred.
    const snap = (length: number): number => Math.round(length * density) / density;

    sprites.forEach((sprite, order) => {
      const { id, across, down, opacity = 1, scale = 1 } = sprite;
      const [width, height] = [Math.ceil(sprite.width), Math.ceil(sprite.height)];
      const { pen, painted } = shown.get(id) ?? { pen: add(), painted: '' };
      const { style } = pen.canvas;
      const wanted = `${width} ${height} ${density} ${sprite.picture}`;
      if (painted !== wanted) {
        fitLayer(pen, { width, height, density });
        Object.assign(style, { width: `${snap(width)}px`, height: `${snap(height)}px` });
        pen.save();
        pen.translate(width / 2, height / 2);
        sprite.paint(pen);
        pen.restore();
        shown.set(id, { pen, painted: wanted });
      }
      style.transform = `translate(${snap(across - width / 2)}px, ${snap(down - height / 2)}px) scale(${scale})`;
      style.opacity = String(opacity);
      style.zIndex = String(order);
    });
  };
}
