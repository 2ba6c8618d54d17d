/**
 * Sprites are painted once, cached, and copied onto one canvas. Paths, gradients and text cost far more to draw than a
 * copy of their pixels, and one canvas per sprite would make the browser restyle and commit them all every frame.
 */
import { type Box, type Context2D, fitLayer } from './canvas.ts';

/** Lengths are in CSS pixels. */
export interface Sprite {
  /** The sprite's centre. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly scale?: number;
  /** Identifies what `paint` draws. Sprites with the same key and size share one bitmap. */
  readonly cacheKey: string;
  /** Draws the sprite, centred on the origin. */
  paint(context: Context2D): void;
}

/** Above this (64 MB), the cache is cleared, and sprites that are still in use are painted again. */
const MAX_CACHED_PIXELS = 2 ** 24;

/** Returns a function that clears `layer`, fits it to the box, and draws the sprites in order. */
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
      // Snap to device pixels to avoid blur, except for a scaled sprite, which would jitter as its size changes.
      const snap = scale === 1 ? Math.round : (length: number): number => length;
      layer.imageSmoothingEnabled = scale !== 1;
      layer.globalAlpha = opacity;
      layer.drawImage(cacheKey, snap(x * pixelRatio - width / 2), snap(y * pixelRatio - height / 2), width, height);
    }
  };
}
