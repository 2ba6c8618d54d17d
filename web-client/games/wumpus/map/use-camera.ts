import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { Size } from '../../../kit/math.ts';
import { onPanZoom } from '../../../kit/pan-zoom.ts';
import { applyGesture, type CaveCamera, fitCamera, followCamera, initialCamera } from './camera.ts';
import { boundsOf, type CaveLayout } from './layout.ts';

export interface CameraControl {
  readonly camera: CaveCamera;
  /** False during a drag or a resize, when the camera must move at once. */
  readonly animated: boolean;
  zoom(factor: number): void;
  showAll(): void;
  follow(rooms: readonly RoomId[]): void;
}

/** A camera over `element` that follows `target` when that changes. A `null` target shows the whole map. */
export function useCamera(
  element: RefObject<HTMLElement | null>,
  layout: CaveLayout,
  target: readonly RoomId[] | null,
): CameraControl {
  const map = layout.bounds;
  const [state, setState] = useState({ camera: { x: 0, y: 0, scale: 1 }, animated: false });
  const viewport = useRef<Size>({ width: 1, height: 1 });
  const change = (animated: boolean, move: (camera: CaveCamera) => CaveCamera): void =>
    setState(({ camera }) => ({ camera: move(camera), animated }));
  const control: CameraControl = {
    ...state,
    zoom(factor) {
      const middle = { x: viewport.current.width / 2, y: viewport.current.height / 2 };
      change(true, (camera) => applyGesture(camera, map, viewport.current, { from: middle, to: middle, factor }));
    },
    showAll: () => change(true, () => fitCamera(map, viewport.current)),
    follow: (rooms) =>
      change(true, (camera) => followCamera(camera, map, viewport.current, boundsOf(rooms.map(layout.at)))),
  };

  const latest = useRef(target);
  latest.current = target;
  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      viewport.current = { width: surface.clientWidth || 1, height: surface.clientHeight || 1 };
      const close = latest.current && initialCamera(map, viewport.current, boundsOf(latest.current.map(layout.at)));
      change(false, () => close ?? fitCamera(map, viewport.current));
    });
    observer.observe(surface);
    const stop = onPanZoom(surface, (gesture) =>
      change(false, (camera) => applyGesture(camera, map, viewport.current, gesture)),
    );
    return () => {
      observer.disconnect();
      stop();
    };
  }, [layout]);
  useLayoutEffect(() => (target ? control.follow(target) : control.showAll()), [target?.join()]);
  return control;
}
