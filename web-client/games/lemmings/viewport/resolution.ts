import { NEVER } from '../animation/timed-loop.ts';

const ZOOM_SETTLE_MS = 140;
const MAX_STRETCH = 1.8;

/**
 * Chooses the device pixels per cell at which bitmaps are painted. During a zoom they are stretched and not repainted,
 * until the zoom settles or exceeds `MAX_STRETCH`.
 */
export class Resolution {
  painted = 0;
  private shown = 0;
  private zoomedAt = 0;

  update(shown: number, now: number): void {
    if (shown !== this.shown) this.zoomedAt = now;
    this.shown = shown;
    if (now >= this.settlesAt || Math.max(shown / this.painted, this.painted / shown) > MAX_STRETCH)
      this.painted = shown;
  }

  get settlesAt(): number {
    return this.painted === this.shown ? NEVER : this.zoomedAt + ZOOM_SETTLE_MS;
  }
}
