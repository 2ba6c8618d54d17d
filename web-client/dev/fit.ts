import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** In CSS pixels, as the page in each frame sees it. */
export const PHONE: Size = { width: 360, height: 640 };
export const TELEVISION: Size = { width: 1280, height: 720 };

/** These agree with `.phones` in dev.css: the gap, and a phone's header and footer together. */
const GAP = 12;
const CHROME = 62;
/** The outline round each frame. */
const RING = 3;
const LEAST_SCALE = 0.3;
const MOST_SCALE = 1.15;

/** The number of columns in which the phones are largest. If they would be too small, they scroll. */
export function fitPhones(count: number, { width, height }: Size): { columns: number; scale: number } {
  const layouts = Array.from({ length: Math.max(1, count) }, (_, index) => {
    const [columns, rows] = [index + 1, Math.ceil(Math.max(1, count) / (index + 1))];
    const across = ((width - 2 * RING + GAP) / columns - GAP) / PHONE.width;
    const down = ((height + GAP) / rows - GAP - CHROME) / PHONE.height;
    return { columns, scale: Math.min(MOST_SCALE, across, Math.max(LEAST_SCALE, down)) };
  });
  const best = layouts.reduce((one, other) => (other.scale >= one.scale ? other : one));
  return { ...best, scale: Math.max(0, best.scale) };
}

/** In pixels. */
export function useSize(element: RefObject<HTMLElement | null>): Size {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const box = element.current as HTMLElement;
    const observer = new ResizeObserver(() => setSize({ width: box.clientWidth, height: box.clientHeight }));
    observer.observe(box);
    return () => observer.disconnect();
  }, [element]);
  return size;
}
