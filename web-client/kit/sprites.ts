/**
 * Pictures that are painted once and then stamped on one canvas. Paths, gradients and text cost far more to draw than
 * a copy of their pixels, and a canvas for each sprite would have the browser restyle and commit them all every frame.
 */
import { type Box, fitLayer, type Pen } from './canvas.ts';

/** Lengths are in CSS pixels. */
export interface Sprite {
  /** Where its centre is. */
  readonly across: number;
  readonly down: number;
  readonly width: number;
  readonly height: number;
  readonly opacity?: number;
  readonly scale?: number;
  /** Names what `paint` draws. Sprites of one name and size share their pixels. */
  readonly picture: string;
  /** Draws round the origin. */
  paint(pen: Pen): void;
}

/** Past this many pixels (64 MB), the pictures are forgotten, and those still in use are painted again. */
const MOST_PIXELS = 2 ** 24;

/** Returns the way to show a frame's sprites on `layer`, which it fits to the box. Later ones lie on top. */
export function spritesOn(layer: Pen): (sprites: readonly Sprite[], box: Box) => void {
  const pictures = new Map<string, HTMLCanvasElement>();
  let pixels = 0;

  const pictureOf = (sprite: Sprite, density: number): HTMLCanvasElement => {
    const [width, height] = [Math.ceil(sprite.width), Math.ceil(sprite.height)];
    const name = `${width} ${height} ${density} ${sprite.picture}`;
    const known = pictures.get(name);
    if (known) return known;
    const canvas = document.createElement('canvas');
    const pen = canvas.getContext('2d') as Pen;
    fitLayer(pen, { width, height, density });
    pen.translate(width / 2, height / 2);
    sprite.paint(pen);
    pictures.set(name, canvas);
    pixels += canvas.width * canvas.height;
    return canvas;
  };

  return (sprites, box) => {
    const { density } = box;
    if (pixels > MOST_PIXELS) {
      pictures.clear();
      pixels = 0;
    }
    fitLayer(layer, box);
    layer.resetTransform();
    for (const sprite of sprites) {
      const { across, down, opacity = 1, scale = 1 } = sprite;
      const picture = pictureOf(sprite, density);
      const [width, height] = [picture.width * scale, picture.height * scale];
      // A sprite that lay between the screen's pixels would be blurred, but one that swells would tremble if it did not.
      const snap = scale === 1 ? Math.round : (length: number): number => length;
      layer.imageSmoothingEnabled = scale !== 1;
      layer.globalAlpha = opacity;
      layer.drawImage(picture, snap(across * density - width / 2), snap(down * density - height / 2), width, height);
    }
  };
}
