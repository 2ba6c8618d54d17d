/**
 * Sprites are painted once, cached, and copied onto one canvas. Paths, gradients and text cost far more to draw than a
 * copy of their pixels, and one canvas per sprite would make the browser restyle and commit them all every frame.
 */
import { type Box, type Context2D, fitLayer, newLayer } from './canvas.ts';
import type { Size } from './math.ts';

/** Lengths are in CSS pixels. */
export interface Sprite {
  /** The sprite's centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly scale?: number;
  /** Identifies what `paint` draws. Sprites with the same key share one bitmap, so they must be of one size. */
  readonly cacheKey: string;
  /** Draws the sprite, centred on the origin. */
  paint(context: Context2D): void;
}

/** A painted sprite. Its size, in device pixels, is kept beside it because reading a canvas's is slow. */
interface Bitmap extends Size {
  readonly canvas: HTMLCanvasElement;
}

/** Above this (64 MB), the cache is cleared, and sprites that are still in use are painted again. */
const MAX_CACHED_PIXELS = 2 ** 24;

/** Returns a new canvas, on which `paint` has drawn round an origin in the middle. */
export function paintPicture(
  width: number,
  height: number,
  pixelRatio: number,
  paint: (context: Context2D) => void,
): HTMLCanvasElement {
  const context = newLayer({ width, height, pixelRatio });
  context.translate(width / 2, height / 2);
  paint(context);
  return context.canvas;
}

/**
 * Fits `layer` to the box, and returns a function that draws sprites on it in order. Create another when the
 * sprites change size. The layer's units are then device pixels.
 */
export function createSpriteRenderer(layer: Context2D, box: Box): (sprites: readonly Sprite[]) => void {
  const { pixelRatio } = box;
  const cache = new Map<string, Bitmap>();
  let pixels = 0;
  fitLayer(layer, box);
  layer.resetTransform();

  const paintAndCache = (sprite: Sprite): Bitmap => {
    const canvas = paintPicture(Math.ceil(sprite.width), Math.ceil(sprite.height), pixelRatio, sprite.paint);
    const bitmap = { canvas, width: canvas.width, height: canvas.height };
    cache.set(sprite.cacheKey, bitmap);
    pixels += bitmap.width * bitmap.height;
    return bitmap;
  };

  return (sprites) => {
    if (pixels > MAX_CACHED_PIXELS) {
      cache.clear();
      pixels = 0;
    }
    let alpha = 1;
    for (const sprite of sprites) {
      const { x, y, opacity = 1, scale = 1 } = sprite;
      const bitmap = cache.get(sprite.cacheKey) ?? paintAndCache(sprite);
      const width = bitmap.width * scale;
      const height = bitmap.height * scale;
      const left = x * pixelRatio - width / 2;
      const top = y * pixelRatio - height / 2;
      if (opacity !== alpha) layer.globalAlpha = opacity;
      alpha = opacity;
      // Snap to device pixels to avoid blur, except for a scaled sprite, which would jitter as its size changes.
      if (scale === 1) layer.drawImage(bitmap.canvas, Math.round(left), Math.round(top), width, height);
      else layer.drawImage(bitmap.canvas, left, top, width, height);
    }
    if (alpha !== 1) layer.globalAlpha = 1;
  };
}
