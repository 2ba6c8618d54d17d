/** The ground, kept as square pictures so that a dug cell repaints only those that it touches. */
import type { Box, Pen } from '../../../kit/canvas.ts';
import { paintGround, REACH } from '../art/ground.ts';
import { type Area, newPen } from '../art/shapes.ts';
import { type Camera, sizeOf } from './camera.ts';

/** In the screen's own pixels. */
const CHUNK_PX = 256;
/** Past this many (64 MB), those that are out of sight are dropped. */
const MOST_CHUNKS = 256;
/** During a zoom the old pictures are stretched, until it rests this long or goes this far. */
const ZOOM_REST_MS = 140;
const MOST_STRETCH = 1.8;

/** For each row that differs, the span from its first changed cell to its last. The maps are of one size. */
export function changesBetween(before: readonly string[], after: readonly string[]): Area[] {
  return after.flatMap((row, top) => {
    const old = before[top];
    if (row === old) return [];
    const differs = [...row].map((tile, col) => tile !== old?.[col]);
    return [{ left: differs.indexOf(true), right: differs.lastIndexOf(true) + 1, top, bottom: top + 1 }];
  });
}

export class GroundCache {
  private readonly chunks = new Map<string, { pen: Pen; area: Area }>();
  private rows: readonly string[] = [];
  /** The screen's pixels to a cell, in the chunks. */
  private pixels = 0;
  private shown: { camera: Camera; box: Box; at: number } | null = null;

  /** Leaves the layer alone if it already shows this. */
  draw(pen: Pen, rows: readonly string[], camera: Camera, box: Box, now: number): void {
    const pixels = camera.scale * box.density;
    const moved = camera !== this.shown?.camera || box !== this.shown.box;
    const rested = !moved && now > (this.shown?.at ?? 0) + ZOOM_REST_MS;
    const stretch = Math.max(pixels / this.pixels, this.pixels / pixels);
    const repaints = stretch > (rested ? 1 : MOST_STRETCH);
    if (!moved && !repaints && rows === this.rows) return;
    if (moved) this.shown = { camera, box, at: now };
    if (repaints) {
      this.chunks.clear();
      this.pixels = pixels;
    }
    this.forgetChanged(rows);
    this.compose(pen, camera, pixels);
  }

  private forgetChanged(rows: readonly string[]): void {
    const sameSize = rows.length === this.rows.length && rows[0]?.length === this.rows[0]?.length;
    const changes = sameSize ? changesBetween(this.rows, rows) : null;
    for (const [key, { area }] of this.chunks) {
      if (!changes || changes.some((change) => isNear(change, area))) this.chunks.delete(key);
    }
    this.rows = rows;
  }

  private compose(pen: Pen, { left, top }: Camera, pixels: number): void {
    const { width, height } = pen.canvas;
    const cells = CHUNK_PX / this.pixels;
    const map = sizeOf(this.rows);
    // Whole pixels leave no seams between chunks.
    const edge = (index: number, start: number): number =>
      Math.round(index * cells * pixels) - Math.round(start * pixels);
    const first = (start: number): number => Math.max(0, Math.floor(start / cells));
    const seen = new Set<string>();
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    for (let down = first(top); down * cells < map.height && edge(down, top) < height; down++) {
      for (let across = first(left); across * cells < map.width && edge(across, left) < width; across++) {
        const key = `${across} ${down}`;
        const chunk = this.chunks.get(key) ?? this.painted(across * cells, down * cells, cells);
        this.chunks.set(key, chunk);
        seen.add(key);
        const [atX, atY] = [edge(across, left), edge(down, top)];
        pen.drawImage(chunk.pen.canvas, atX, atY, edge(across + 1, left) - atX, edge(down + 1, top) - atY);
      }
    }
    if (this.chunks.size <= MOST_CHUNKS) return;
    for (const key of this.chunks.keys()) if (!seen.has(key)) this.chunks.delete(key);
  }

  private painted(left: number, top: number, cells: number): { pen: Pen; area: Area } {
    const pen = newPen(CHUNK_PX, CHUNK_PX);
    const area = { left, top, right: left + cells, bottom: top + cells };
    pen.scale(this.pixels, this.pixels);
    pen.translate(-left, -top);
    paintGround(pen, this.rows, area);
    return { pen, area };
  }
}

function isNear(one: Area, other: Area): boolean {
  const gapAcross = Math.max(one.left - other.right, other.left - one.right);
  return Math.max(gapAcross, one.top - other.bottom, other.top - one.bottom) < REACH;
}
