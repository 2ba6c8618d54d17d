/** Paints each picture once and copies its pixels, which costs far less than drawing its paths again. */
import type { Context2D } from '../../../kit/canvas.ts';
import type { DirtyTiles } from './dirty-tiles.ts';
import { type Area, createContext, IN_MEMORY } from './shapes.ts';

/** Units are cells, from the point at which the picture is placed. */
export interface Picture {
  /** Pictures with the same key share one bitmap. */
  readonly key: string;
  /** Keep it tight: a copy costs as much for a transparent pixel as for any other. */
  readonly bounds: Area;
  /** An animation's frames are painted together, side by side, since setting up a canvas costs more than painting one. */
  readonly frames?: number;
  paint(context: Context2D, frame: number): void;
}

/** `left` and `top` are the offset of a frame's corner. All are those of one frame, in the pixels at which it was painted. */
interface Bitmap {
  image: CanvasImageSource;
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Above this (32 MB), the cache is cleared, and pictures that are still in use are painted again. */
const MAX_CACHED_PIXELS = 2 ** 23;

export class Stamps {
  private readonly context: Context2D;
  private readonly bitmaps = new Map<string, Bitmap>();
  private cachedPixels = 0;
  /** In device pixels per cell. */
  private painted = 0;
  private shown = 0;
  /** The map position of the canvas's corner, in cells. */
  private left = 0;
  private top = 0;
  private inCells = false;
  private dirty: DirtyTiles | undefined;

  constructor(context: Context2D) {
    this.context = context;
  }

  /**
   * Starts a frame. `shown` and `painted` are the device pixels per cell on the screen and in the bitmaps. All that is
   * drawn is marked in `dirty`.
   */
  begin({ left, top }: Pick<Area, 'left' | 'top'>, shown: number, painted: number, dirty?: DirtyTiles): void {
    if (painted !== this.painted || this.cachedPixels > MAX_CACHED_PIXELS) {
      this.bitmaps.clear();
      this.cachedPixels = 0;
    }
    this.left = left;
    this.top = top;
    this.shown = shown;
    this.painted = painted;
    this.dirty = dirty;
    this.inCells = true;
  }

  /** Copies the picture to a point of the map. Except during a zoom this is pixel for pixel, the cheapest kind of copy. */
  place(picture: Picture, x: number, y: number, frame = 0): void {
    const { context, shown } = this;
    const { image, left, top, width, height } = this.bitmapOf(picture);
    const stretch = shown / this.painted;
    if (this.inCells) {
      context.resetTransform();
      context.imageSmoothingEnabled = stretch !== 1;
      this.inCells = false;
    }
    const atX = Math.round((x - this.left) * shown + left * stretch);
    const atY = Math.round((y - this.top) * shown + top * stretch);
    context.drawImage(image, frame * width, 0, width, height, atX, atY, width * stretch, height * stretch);
    this.dirty?.mark(atX, atY, width * stretch, height * stretch);
  }

  /** Draws what differs in every frame. `paint` has cells as units and (x, y) as origin, and must keep within `bounds`. */
  freehand(x: number, y: number, { left, top, right, bottom }: Area, paint: (context: Context2D) => void): void {
    const { context, shown } = this;
    const atX = (x - this.left) * shown;
    const atY = (y - this.top) * shown;
    context.setTransform(shown, 0, 0, shown, atX, atY);
    this.inCells = true;
    paint(context);
    context.globalAlpha = 1;
    // A smoothed edge can touch the pixel beyond the bounds.
    this.dirty?.mark(
      atX + left * shown - 1,
      atY + top * shown - 1,
      (right - left) * shown + 2,
      (bottom - top) * shown + 2,
    );
  }

  /** Draws the picture at the origin, under the context's transform. It is for use within `freehand`. */
  drawTransformed(picture: Picture, frame: number): void {
    const { image, left, top, width, height } = this.bitmapOf(picture);
    const { painted } = this;
    this.context.imageSmoothingEnabled = true;
    this.context.drawImage(
      image,
      frame * width,
      0,
      width,
      height,
      left / painted,
      top / painted,
      width / painted,
      height / painted,
    );
  }

  private bitmapOf({ key, bounds, frames = 1, paint }: Picture): Bitmap {
    const cached = this.bitmaps.get(key);
    if (cached) return cached;
    const { painted } = this;
    const [left, top] = [Math.floor(bounds.left * painted), Math.floor(bounds.top * painted)];
    const [width, height] = [Math.ceil(bounds.right * painted) - left, Math.ceil(bounds.bottom * painted) - top];
    const context = createContext(frames * width, height, IN_MEMORY);
    for (let frame = 0; frame < frames; frame++) {
      context.setTransform(painted, 0, 0, painted, frame * width - left, -top);
      paint(context, frame);
    }
    const bitmap: Bitmap = { image: context.canvas, left, top, width, height };
    // An `ImageBitmap` is quicker to draw than a canvas, which serves until there is one.
    createImageBitmap(context.canvas).then(
      (image) => Object.assign(bitmap, { image }),
      () => undefined,
    );
    this.bitmaps.set(key, bitmap);
    this.cachedPixels += frames * width * height;
    return bitmap;
  }
}
