/** In device pixels. */
export type Rectangle = readonly [x: number, y: number, width: number, height: number];

/** In device pixels. Smaller tiles cover fewer pixels, but make more rectangles. */
const TILE_PX = 32;

/** Records which parts of a canvas have been drawn on, so that only those need erasing. */
export class DirtyTiles {
  private readonly across: number;
  private readonly down: number;
  /** Row by row: 1 for a dirty tile. */
  private readonly tiles: Uint8Array;

  /** The canvas's size, in device pixels. It starts dirty. */
  constructor(width: number, height: number) {
    this.across = Math.ceil(width / TILE_PX);
    this.down = Math.ceil(height / TILE_PX);
    this.tiles = new Uint8Array(this.across * this.down).fill(1);
  }

  mark(x: number, y: number, width: number, height: number): void {
    const { across, down, tiles } = this;
    const left = Math.max(0, Math.floor(x / TILE_PX));
    const right = Math.min(across, Math.ceil((x + width) / TILE_PX));
    const bottom = Math.min(down, Math.ceil((y + height) / TILE_PX));
    for (let row = Math.max(0, Math.floor(y / TILE_PX)); row < bottom; row++)
      for (let col = left; col < right; col++) tiles[row * across + col] = 1;
  }

  markAll(): void {
    this.tiles.fill(1);
  }

  /** Returns rectangles that cover the dirty tiles, and marks those clean. */
  take(): Rectangle[] {
    const { across, down, tiles } = this;
    const rectangles: Rectangle[] = [];
    for (let first = tiles.indexOf(1); first >= 0; first = tiles.indexOf(1, first)) {
      const top = Math.floor(first / across);
      const left = first % across;
      let right = left + 1;
      while (right < across && tiles[top * across + right]) right++;
      let bottom = top;
      while (bottom < down && this.takeRun(bottom * across + left, bottom * across + right)) bottom++;
      rectangles.push([left * TILE_PX, top * TILE_PX, (right - left) * TILE_PX, (bottom - top) * TILE_PX]);
    }
    return rectangles;
  }

  /** Marks a run of tiles clean if all are dirty, and returns whether they were. */
  private takeRun(start: number, end: number): boolean {
    for (let index = start; index < end; index++) if (!this.tiles[index]) return false;
    this.tiles.fill(0, start, end);
    return true;
  }
}
