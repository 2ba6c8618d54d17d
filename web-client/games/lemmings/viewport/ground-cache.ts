/** Caches the ground as square bitmaps, so that a changed cell repaints only the chunks near it. */
import type { Box, Context2D } from '../../../kit/canvas.ts';
import { paintGround, REACH } from '../art/ground.ts';
import { type Area, createContext } from '../art/shapes.ts';
import { type Camera, sizeOf } from './camera.ts';

/** In device pixels. */
const CHUNK_PX = 256;
/** Above this count (64 MB), off-screen chunks are dropped. */
const MAX_CHUNKS = 256;
/** During a zoom, chunks are scaled and not repainted, until the zoom settles or exceeds `MAX_STRETCH`. */
const ZOOM_SETTLE_MS = 140;
const MAX_STRETCH = 1.8;

/** For each changed row, returns the span from its first changed cell to its last. The maps must be the same size. */
export function changesBetween(before: readonly string[], after: readonly string[]): Area[] {
  return after.flatMap((row, top) => {
    const old = before[top];
    if (row === old) return [];
    const differs = [...row].map((tile, col) => tile !== old?.[col]);
    return [{ left: differs.indexOf(true), right: differs.lastIndexOf(true) + 1, top, bottom: top + 1 }];
  });
}

export class GroundCache {
  private readonly chunks = new Map<string, { context: Context2D; area: Area }>();
  private rows: readonly string[] = [];
  /** The device pixels per cell at which the chunks were painted. */
  private pixels = 0;
  private shown: { camera: Camera; box: Box; at: number } | null = null;

  /** Does nothing if the map, camera and size are unchanged since the last call. */
  draw(context: Context2D, rows: readonly string[], camera: Camera, box: Box, now: number): void {
    const pixels = camera.scale * box.pixelRatio;
    const moved = camera !== this.shown?.camera || box !== this.shown.box;
    const settled = !moved && now > (this.shown?.at ?? 0) + ZOOM_SETTLE_MS;
    const stretch = Math.max(pixels / this.pixels, this.pixels / pixels);
    const repaints = stretch > (settled ? 1 : MAX_STRETCH);
    if (!moved && !repaints && rows === this.rows) return;
    if (moved) this.shown = { camera, box, at: now };
    if (repaints) {
      this.chunks.clear();
      this.pixels = pixels;
    }
    this.invalidate(rows);
    this.compose(context, camera, pixels);
  }

  private invalidate(rows: readonly string[]): void {
    const sameSize = rows.length === this.rows.length && rows[0]?.length === this.rows[0]?.length;
    const changes = sameSize ? changesBetween(this.rows, rows) : null;
    for (const [key, { area }] of this.chunks) {
      if (!changes || changes.some((change) => isNear(change, area))) this.chunks.delete(key);
    }
    this.rows = rows;
  }

  private compose(context: Context2D, { left, top }: Camera, pixels: number): void {
    const { width, height } = context.canvas;
    const cells = CHUNK_PX / this.pixels;
    const map = sizeOf(this.rows);
    // Round to whole pixels, so that no seams show between chunks.
    const edge = (index: number, start: number): number =>
      Math.round(index * cells * pixels) - Math.round(start * pixels);
    const first = (start: number): number => Math.max(0, Math.floor(start / cells));
    const seen = new Set<string>();
    context.resetTransform();
    context.clearRect(0, 0, width, height);
    for (let down = first(top); down * cells < map.height && edge(down, top) < height; down++) {
      for (let across = first(left); across * cells < map.width && edge(across, left) < width; across++) {
        const key = `${across} ${down}`;
        const chunk = this.chunks.get(key) ?? this.paintChunk(across * cells, down * cells, cells);
        this.chunks.set(key, chunk);
        seen.add(key);
        const [atX, atY] = [edge(across, left), edge(down, top)];
        context.drawImage(chunk.context.canvas, atX, atY, edge(across + 1, left) - atX, edge(down + 1, top) - atY);
      }
    }
    if (this.chunks.size <= MAX_CHUNKS) return;
    for (const key of this.chunks.keys()) if (!seen.has(key)) this.chunks.delete(key);
  }

  private paintChunk(left: number, top: number, cells: number): { context: Context2D; area: Area } {
    const context = createContext(CHUNK_PX, CHUNK_PX);
    const area = { left, top, right: left + cells, bottom: top + cells };
    context.scale(this.pixels, this.pixels);
    context.translate(-left, -top);
    paintGround(context, this.rows, area);
    return { context, area };
  }
}

function isNear(one: Area, other: Area): boolean {
  const gapAcross = Math.max(one.left - other.right, other.left - one.right);
  return Math.max(gapAcross, one.top - other.bottom, other.top - one.bottom) < REACH;
}
