import type { ReadonlySignal } from '@preact/signals';
import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { RoomId } from '../../../../shared/games/wumpus/view.ts';
import type { Point } from '../../../kit/math.ts';
import { offsetOf } from '../map/layers.tsx';
import { type CaveLayout, wayBetween } from '../map/layout.ts';
import { easeInOut } from './easing.ts';
import { tween } from './tween.ts';

/** A place in a room, in map units. */
export interface Spot extends Point {
  readonly room: RoomId;
}

/** Returns a ref for a layer that stands at `spot`, and takes `ms` to walk through the tunnel when that changes. */
export function useWalk(
  layout: CaveLayout,
  spot: Spot,
  ms: number,
  scale: ReadonlySignal<number>,
): RefObject<HTMLDivElement | null> {
  const layer = useRef<HTMLDivElement>(null);
  const shown = useRef(spot);
  const draw = (): void => {
    if (layer.current) layer.current.style.transform = offsetOf(shown.current, scale.peek());
  };
  useLayoutEffect(() => scale.subscribe(draw), [scale]);
  useLayoutEffect(() => {
    const from = shown.current;
    if (from === spot) return;
    const way = wayBetween(layout, [from.room, spot.room], from, spot);
    return tween(ms, (share) => {
      shown.current = { room: spot.room, ...way(easeInOut(share)) };
      draw();
    });
  }, [spot.x, spot.y]);
  return layer;
}
