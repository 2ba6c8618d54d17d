/**
 * Pictures that are painted once and then stamped on one canvas. Paths, gradients and text cost far more to draw than
 * a copy of their pixels, and a canvas for each sprite would have the browser restyle and commit them all every frame.
 */
import { type Box, type Context2D, fitLayer } from './canvas.ts';

/** Lengths are in CSS pixels. */
export interface Sprite {
  /** Where its centre is. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly scale?: number;
  /** Names what `paint` draws. Sprites of one name and size share their pixels. */
  readonly cacheKey: string;
  /** Draws round the origin. */
  paint(context: Context2D): void;
}

/** Past this many pixels (64 MB), the pictures are forgotten, and those still in use are painted again. */
const MAX_CACHED_PIXELS = 2 ** 24;

/** Returns the way to show a frame's sprites on `layer`, which it fits to the box. Later ones lie on top. */
export function createSpriteRenderer(layer: Context2D): (sprites: readonly Sprite[], box: Box) => void {
  const cache = new Map<string, HTMLCanvasElement>();
  let pixels = 0;

  const bitmapOf = (sprite: Sprite, pixelRatio: number): HTMLCanvasElement => {
    const [width, height] = [Math.ceil(sprite.width), Math.ceil(sprite.height)];
    const key = `${width} ${height} ${pixelRatio} ${sprite.cacheKey}`;
    const cached = cache.get(key);
    if (cached) return cached;
    const canvas = document.createElement('canvas');
    const context = canvas.getContext('2d') as Context2D;
    fitLayer(context, { width, height, pixelRatio });
    context.translate(width / 2, height / 2);
    sprite.paint(context);
    cache.set(key, canvas);
    pixels += canvas.width * canvas.height;
    return canvas;
  };

  return (sprites, box) => {
    const { pixelRatio } = box;
    if (pixels > MAX_CACHED_PIXELS) {
      cache.clear();
      pixels = 0;
    }
    fitLayer(layer, box);
    layer.resetTransform();
    for (const sprite of sprites) {
      const { x, y, opacity = 1, scale = 1 } = sprite;
      const cacheKey = bitmapOf(sprite, pixelRatio);
      const [width, height] = [cacheKey.width * scale, cacheKey.height * scale];
      // A sprite that lay between the screen's pixels would be blurred, but one that swells would tremble if it did not.
      const snap = scale === 1 ? Math.round : (length: number): number => length;
      layer.imageSmoothingEnabled = scale !== 1;
      layer.globalAlpha = opacity;
      layer.drawImage(cacheKey, snap(x * pixelRatio - width / 2), snap(y * pixelRatio - height / 2), width, height);
    }
  };
}
