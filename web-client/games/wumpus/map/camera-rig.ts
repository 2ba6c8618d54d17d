/** Moves the map's layers as the camera moves. It writes their styles itself, so a drag or a glide renders nothing. */
import { signal } from '@preact/signals';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { Size } from '../../../kit/math.ts';
import { onPanZoom } from '../../../kit/pan-zoom.ts';
import { easeOut } from '../animation/easing.ts';
import { tween } from '../animation/tween.ts';
import { applyGesture, type CaveCamera, closeUpCamera, fitCamera, followCamera, initialCamera } from './camera.ts';
import { offsetOf } from './layers.tsx';
import { between, boundsOf, type CaveLayout } from './layout.ts';

const GLIDE_MS = 500;

export class CameraRig {
  /** The scale at which the layers are painted. It differs from the camera's only during a glide. */
  readonly paintedScale = signal(1);
  private readonly layout: CaveLayout;
  private readonly isCloseUp: boolean;
  private pan: HTMLElement | null = null;
  private viewport: Size | null = null;
  private target: readonly RoomId[] | null = null;
  private shown: CaveCamera = { x: 0, y: 0, scale: 1 };
  private goal = this.shown;
  private stopGlide: (() => void) | undefined;

  constructor(layout: CaveLayout, isCloseUp: boolean) {
    this.isCloseUp = isCloseUp;
    this.layout = layout;
  }

  /** `surface` is the frame, and `pan` holds the layers. Returns a function that detaches the rig. */
  attach(surface: HTMLElement, pan: HTMLElement): () => void {
    const { bounds, at } = this.layout;
    this.pan = pan;
    const observer = new ResizeObserver(() => {
      const { target } = this;
      const frame = this.isCloseUp ? closeUpCamera : initialCamera;
      this.viewport = { width: surface.clientWidth || 1, height: surface.clientHeight || 1 };
      this.move(0, (viewport) =>
        target ? frame(bounds, viewport, boundsOf(target.map(at))) : fitCamera(bounds, viewport),
      );
    });
    observer.observe(surface);
    const stopGestures = onPanZoom(surface, (gesture) =>
      this.move(0, (viewport) => applyGesture(this.shown, bounds, viewport, gesture)),
    );
    return () => {
      observer.disconnect();
      stopGestures();
      this.stopGlide?.();
    };
  }

  /** Brings `target` into sight, now and after each resize. `null` is the whole map. */
  track(target: readonly RoomId[] | null): void {
    this.target = target;
    if (target) this.follow(target);
    else this.showAll();
  }

  follow(rooms: readonly RoomId[]): void {
    const { bounds, at } = this.layout;
    const target = boundsOf(rooms.map(at));
    this.move(GLIDE_MS, (viewport) =>
      this.isCloseUp ? closeUpCamera(bounds, viewport, target) : followCamera(this.goal, bounds, viewport, target),
    );
  }

  showAll(): void {
    this.move(GLIDE_MS, (viewport) => fitCamera(this.layout.bounds, viewport));
  }

  zoom(factor: number): void {
    this.move(GLIDE_MS, (viewport) => {
      const middle = { x: viewport.width / 2, y: viewport.height / 2 };
      return applyGesture(this.goal, this.layout.bounds, viewport, { from: middle, to: middle, factor });
    });
  }

  private move(ms: number, goalIn: (viewport: Size) => CaveCamera): void {
    if (!this.viewport) return;
    const [from, to] = [this.shown, goalIn(this.viewport)];
    if (ms > 0 && to.x === this.goal.x && to.y === this.goal.y && to.scale === this.goal.scale) return;
    this.goal = to;
    this.stopGlide?.();
    // A glide shrinks the larger of its two pictures, so the map is painted once and is never blurred.
    const largest = Math.max(this.paintedScale.peek(), to.scale);
    this.stopGlide = tween(ms, (share) => {
      const eased = easeOut(share);
      if (share === 1) this.show(to, to.scale);
      else this.show({ ...between(from, to, eased), scale: from.scale + (to.scale - from.scale) * eased }, largest);
    });
  }

  private show(camera: CaveCamera, paintedScale: number): void {
    const { style } = this.pan as HTMLElement;
    this.shown = camera;
    style.transform = `${offsetOf(camera, -camera.scale)} scale(${camera.scale / paintedScale})`;
    if (paintedScale === this.paintedScale.peek()) return;
    style.setProperty('--scale', String(paintedScale));
    this.paintedScale.value = paintedScale;
  }
}
