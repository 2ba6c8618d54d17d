/**
 * Keeps a picture of the ground in sight. It is put together from square chunks, so that a pan paints only new ground,
 * and a changed cell only its surroundings.
 */
import { type Box, type Context2D, fitLayer } from '../../../kit/canvas.ts';
import type { Rectangle } from '../art/dirty-tiles.ts';
import { paintGround } from '../art/ground.ts';
import { paintScenery, type Scenery, sceneryKey } from '../art/scenery.ts';
import { type Area, createContext, IN_MEMORY } from '../art/shapes.ts';
import { type Camera, sizeOf, visibleArea } from './camera.ts';
import { changedCells, overlaps, staleAreas } from './ground-changes.ts';

/** In device pixels. */
const CHUNK_PX = 256;
/** Above this count (64 MB), off-screen chunks are dropped. */
const MAX_CHUNKS = 256;
/** A change of more cells than this, such as a rewind, repaints whole chunks. */
const MAX_PATCHED_CELLS = 32;
/** Each frame paints this share of the waiting patches, and at least one, so that one tick's digging is spread out. */
const PATCHED_SHARE = 1 / 4;

/** `across` and `down` count chunks from the map's corner. */
interface Chunk {
  readonly context: Context2D;
  readonly area: Area;
  readonly across: number;
  readonly down: number;
}

/** `left` and `top` are device pixels from the map's corner. */
interface Patch {
  readonly image: HTMLCanvasElement;
  readonly left: number;
  readonly top: number;
}

export class GroundCache {
  private readonly context = createContext(0, 0);
  private readonly chunks = new Map<string, Chunk>();
  private rows: readonly string[] = [];
  private look: Scenery['look'];
  /** The areas whose cells have changed since they were painted. */
  private readonly stale: Area[] = [];
  /** The device pixels per cell at which the chunks were painted. */
  private pixels = 0;
  private shown: { camera: Camera; box: Box; scenery: Scenery; own: number } | null = null;

  /** It has the viewport's size, in device pixels. */
  get picture(): HTMLCanvasElement {
    return this.context.canvas;
  }

  get needsPatching(): boolean {
    return this.stale.length > 0;
  }

  /**
   * Redraws the picture if the camera, the size, the scenery, the look, `pixels` or much of the map has changed, and returns whether it did.
   * Smaller changes are left to `patch`.
   */
  update(scenery: Scenery, own: number, camera: Camera, box: Box, pixels: number): boolean {
    const { rows, look } = scenery;
    const { shown } = this;
    const moved =
      camera !== shown?.camera ||
      box !== shown.box ||
      sceneryKey(scenery, own) !== sceneryKey(shown.scenery, shown.own);
    const restyled = pixels !== this.pixels || look !== this.look;
    if (restyled) this.chunks.clear();
    const dropped = rows !== this.rows && this.invalidate(rows);
    if (!moved && !restyled && !dropped) return false;
    this.pixels = pixels;
    this.look = look;
    this.shown = { camera, box, scenery, own };
    this.compose(camera, box);
    return true;
  }

  /** Paints some of the changed cells, and returns the parts of the picture that it redrew. */
  patch(): Rectangle[] {
    if (!this.shown) return [];
    const { camera, box } = this.shown;
    const { context, pixels } = this;
    const areas = this.stale.splice(0, Math.ceil(this.stale.length * PATCHED_SHARE));
    const patches = areas.flatMap((area) => this.patchChunks(area) ?? []);
    // During a zoom the chunks are stretched, so a patch cannot be copied pixel for pixel.
    if (pixels !== camera.scale * box.pixelRatio) {
      this.compose(camera, box);
      return [[0, 0, context.canvas.width, context.canvas.height]];
    }
    return patches.map(({ image, left, top }) => {
      const [x, y] = [left - Math.round(camera.left * pixels), top - Math.round(camera.top * pixels)];
      const rectangle: Rectangle = [x, y, image.width, image.height];
      replace(context, image, x, y);
      this.paintSceneryIn(rectangle);
      return rectangle;
    });
  }

  /** Returns whether chunks were dropped. */
  private invalidate(rows: readonly string[]): boolean {
    const before = this.rows;
    this.rows = rows;
    if (rows.length !== before.length || rows[0]?.length !== before[0]?.length) {
      this.chunks.clear();
      return true;
    }
    const cells = changedCells(before, rows);
    const areas = staleAreas(cells);
    if (cells.length <= MAX_PATCHED_CELLS) {
      this.stale.push(...areas);
      return false;
    }
    for (const [key, { area }] of this.chunks) if (areas.some((one) => overlaps(one, area))) this.chunks.delete(key);
    return true;
  }

  /** Paints `area` once, and copies it into the chunks that it overlaps, if there are any. */
  private patchChunks(area: Area): Patch | undefined {
    const { pixels } = this;
    const chunks = [...this.chunks.values()].filter((chunk) => overlaps(area, chunk.area));
    if (chunks.length === 0) return undefined;
    const [left, top] = [Math.ceil(area.left * pixels), Math.ceil(area.top * pixels)];
    const [width, height] = [Math.floor(area.right * pixels) - left, Math.floor(area.bottom * pixels) - top];
    const patch = createContext(width, height, IN_MEMORY);
    patch.setTransform(pixels, 0, 0, pixels, -left, -top);
    paintGround(patch, this.rows, area, this.look);
    for (const { context, across, down } of chunks)
      replace(context, patch.canvas, left - across * CHUNK_PX, top - down * CHUNK_PX);
    return { image: patch.canvas, left, top };
  }

  private compose(camera: Camera, box: Box): void {
    const { context } = this;
    const cells = CHUNK_PX / this.pixels;
    const map = sizeOf(this.rows);
    const { left, top, right, bottom } = visibleArea(camera, box);
    const first = (start: number): number => Math.max(0, Math.floor(start / cells));
    const seen = new Set<string>();
    fitLayer(context, box);
    context.resetTransform();
    for (let down = first(top); down * cells < Math.min(map.height, bottom); down++) {
      for (let across = first(left); across * cells < Math.min(map.width, right); across++) {
        const key = `${across} ${down}`;
        const chunk = this.chunks.get(key) ?? this.paintChunk(across, down);
        this.chunks.set(key, chunk);
        seen.add(key);
        context.drawImage(chunk.context.canvas, ...this.placeOf(chunk, camera, box));
      }
    }
    this.paintSceneryIn([0, 0, context.canvas.width, context.canvas.height]);
    if (this.chunks.size <= MAX_CHUNKS) return;
    for (const key of this.chunks.keys()) if (!seen.has(key)) this.chunks.delete(key);
  }

  /** The scenery is not part of the chunks, since it can stand out beyond the map. */
  private paintSceneryIn(rectangle: Rectangle): void {
    if (!this.shown) return;
    const { camera, box, scenery, own } = this.shown;
    const { context } = this;
    const shown = camera.scale * box.pixelRatio;
    context.save();
    context.beginPath();
    context.rect(...rectangle);
    context.clip();
    context.setTransform(shown, 0, 0, shown, -camera.left * shown, -camera.top * shown);
    const seen = visibleArea(camera, box);
    const [x, , width] = rectangle;
    paintScenery(context, scenery, own, seen, {
      ...seen,
      left: seen.left + x / shown,
      right: seen.left + (x + width) / shown,
    });
    context.restore();
  }

  /** The chunk's rectangle in the picture. It is rounded to whole pixels, so that no seams show between chunks. */
  private placeOf({ across, down }: Chunk, camera: Camera, box: Box): Rectangle {
    const shown = camera.scale * box.pixelRatio;
    const edge = (index: number, start: number): number =>
      Math.round((index * CHUNK_PX * shown) / this.pixels) - Math.round(start * shown);
    const [x, y] = [edge(across, camera.left), edge(down, camera.top)];
    return [x, y, edge(across + 1, camera.left) - x, edge(down + 1, camera.top) - y];
  }

  private paintChunk(across: number, down: number): Chunk {
    const { pixels } = this;
    const cells = CHUNK_PX / pixels;
    const area = { left: across * cells, top: down * cells, right: (across + 1) * cells, bottom: (down + 1) * cells };
    const context = createContext(CHUNK_PX, CHUNK_PX);
    context.setTransform(pixels, 0, 0, pixels, -across * CHUNK_PX, -down * CHUNK_PX);
    paintGround(context, this.rows, area, this.look);
    context.resetTransform();
    return { context, area, across, down };
  }
}

function replace(context: Context2D, image: HTMLCanvasElement, x: number, y: number): void {
  context.clearRect(x, y, image.width, image.height);
  context.drawImage(image, x, y);
}
