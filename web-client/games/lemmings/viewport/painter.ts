/**
 * Draws the viewport's frames. There is one canvas, since each more is another to copy and blend in every frame. A frame
 * erases the last one's lemmings by copying the ground over them, and leaves the rest of the canvas as it is.
 */
import { addLayer, type Box, type Context2D, copyArea, fitLayer } from '../../../kit/canvas.ts';
import { DirtyTiles } from '../art/dirty-tiles.ts';
import { Stamps } from '../art/stamps.ts';
import { showsWholeMap, sizeOf } from './camera.ts';
import { GroundCache } from './ground-cache.ts';
import { Minimap } from './minimap.ts';
import { hasOverlays, renderOverlays, renderScene, type ViewportState } from './render.ts';
import { Resolution } from './resolution.ts';

/** The map's right and bottom edges fall between pixels, and are smoothed. */
const EDGE_PX = 3;

export class Painter {
  private readonly root: HTMLElement;
  private readonly minimapCanvas: HTMLCanvasElement;
  private readonly context: Context2D;
  private readonly stamps: Stamps;
  private readonly minimap: Minimap;
  private readonly ground = new GroundCache();
  private readonly resolution = new Resolution();
  private dirty = new DirtyTiles(0, 0);
  private shown: ViewportState | undefined;
  private lastViewWasNew = false;

  constructor(root: HTMLElement, surface: HTMLElement, minimapCanvas: HTMLCanvasElement) {
    this.root = root;
    this.minimapCanvas = minimapCanvas;
    this.context = addLayer(surface);
    this.stamps = new Stamps(this.context);
    this.minimap = new Minimap(minimapCanvas);
  }

  resize(box: Box): void {
    fitLayer(this.context, box);
    this.dirty = new DirtyTiles(this.context.canvas.width, this.context.canvas.height);
  }

  /** Returns the time at which the picture next changes by itself. */
  draw(state: ViewportState, now: number): number {
    const { view, camera, box } = state;
    const { resolution, dirty } = this;
    const pixels = camera.scale * box.pixelRatio;
    if (camera !== this.shown?.camera) {
      Object.assign(this.root.dataset, camera);
      this.minimapCanvas.hidden = showsWholeMap(camera, { map: sizeOf(view.rows), viewport: box });
    }
    resolution.update(pixels, now);
    if (this.ground.update(view, state.own, camera, box, resolution.painted)) dirty.markAll();
    const isBehind = this.catchUp(state);
    this.erase(state);
    this.stamps.begin(camera, pixels, resolution.painted, dirty);
    const isMoving = renderScene(this.stamps, state);
    if (hasOverlays(state)) {
      renderOverlays(this.context, state);
      dirty.markAll();
    }
    this.shown = state;
    return isMoving || isBehind ? now : resolution.settlesAt;
  }

  /**
   * Brings the ground and then the minimap up to date with the view. They take separate frames, after the one that
   * lays out the view's counts, because together they would make a slow phone drop one. Returns whether work is left.
   */
  private catchUp(state: ViewportState): boolean {
    const { ground, minimap } = this;
    const hasMinimap = !this.minimapCanvas.hidden;
    // In a fast replay every frame has a new view, so none can wait.
    const viewIsNew = state.view !== this.shown?.view;
    const defers = viewIsNew && !this.lastViewWasNew;
    const cannotDefer = viewIsNew && this.lastViewWasNew;
    this.lastViewWasNew = viewIsNew;
    const patches = ground.needsPatching && !defers;
    if (patches) for (const rectangle of ground.patch()) this.dirty.mark(...rectangle);
    const isMinimapDue = minimap.isBehind(state) && (cannotDefer || !(defers || patches));
    if (hasMinimap && (isMinimapDue || minimap.hasMoved(state))) minimap.draw(state);
    return ground.needsPatching || (hasMinimap && minimap.isBehind(state));
  }

  private erase({ view, camera, box }: ViewportState): void {
    const { context } = this;
    const { picture } = this.ground;
    const pixels = camera.scale * box.pixelRatio;
    const map = sizeOf(view.rows);
    const [left, top] = [-camera.left * pixels, -camera.top * pixels];
    const [right, bottom] = [left + map.width * pixels, top + map.height * pixels];
    context.resetTransform();
    context.imageSmoothingEnabled = false;
    for (const [x, y, width, height] of this.dirty.take()) {
      // The ground is opaque only within the map.
      const isOpaque = x >= left && y >= top && x + width < right - EDGE_PX && y + height < bottom - EDGE_PX;
      if (!isOpaque) context.clearRect(x, y, width, height);
      copyArea(context, picture, x, y, width, height);
    }
  }
}
