import type { RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import { onPanZoom } from '../../../kit/pan-zoom.ts';
import { type Camera, type Frame, following, opening, showing, steered } from './camera.ts';
import { boundsOf, type Plan } from './layout.ts';

export interface Lens {
  readonly camera: Camera;
  /** A camera that is moved by hand keeps up with the hand. Otherwise it glides. */
  readonly glides: boolean;
  zoom(factor: number): void;
  showAll(): void;
  follow(rooms: readonly RoomId[]): void;
}

/** A camera over `element` that follows `subject` when that changes, or shows it all for `null`. */
export function useCamera(element: RefObject<HTMLElement | null>, plan: Plan, subject: readonly RoomId[] | null): Lens {
  const map = plan.bounds;
  const [state, setState] = useState({ camera: { x: 0, y: 0, scale: 1 }, glides: false });
  const frame = useRef<Frame>({ width: 1, height: 1 });
  const change = (glides: boolean, move: (camera: Camera) => Camera): void =>
    setState(({ camera }) => ({ camera: move(camera), glides }));
  const lens: Lens = {
    ...state,
    zoom(factor) {
      const middle = { x: frame.current.width / 2, y: frame.current.height / 2 };
      change(true, (camera) => steered(camera, map, frame.current, { from: middle, to: middle, factor }));
    },
    showAll: () => change(true, () => showing(map, frame.current)),
    follow: (rooms) => change(true, (camera) => following(camera, map, frame.current, boundsOf(rooms.map(plan.at)))),
  };

  const latest = useRef(subject);
  latest.current = subject;
  useLayoutEffect(() => {
    const surface = element.current as HTMLElement;
    const observer = new ResizeObserver(() => {
      frame.current = { width: surface.clientWidth || 1, height: surface.clientHeight || 1 };
      const close = latest.current && opening(map, frame.current, boundsOf(latest.current.map(plan.at)));
      change(false, () => close ?? showing(map, frame.current));
    });
    observer.observe(surface);
    const stop = onPanZoom(surface, (gesture) =>
      change(false, (camera) => steered(camera, map, frame.current, gesture)),
    );
    return () => {
      observer.disconnect();
      stop();
    };
  }, [plan]);
  useLayoutEffect(() => (subject ? lens.follow(subject) : lens.showAll()), [subject?.join()]);
  return lens;
}
