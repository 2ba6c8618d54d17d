import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { prefersReducedMotion } from '../kit/media-queries.ts';

const SLIDE = { duration: 700, easing: 'cubic-bezier(0.3, 0, 0.2, 1)' };
const CLIMBED = [{ backgroundColor: '#2f6b3c', offset: 0.15 }];

/** When `order` changes, slides each child of the list from where it was, and lights those that have climbed. */
export function useSlides(list: RefObject<HTMLElement | null>, order: string): void {
  const before = useRef(new Map<Element, { x: number; y: number; index: number }>());
  // The list still has its old order while it is being rendered.
  before.current = new Map(rowsOf(list).map((row, index) => [row, { x: row.offsetLeft, y: row.offsetTop, index }]));
  useLayoutEffect(() => {
    if (before.current.size === 0 || prefersReducedMotion()) return;
    const moves = rowsOf(list).map((row) => ({ row, x: row.offsetLeft, y: row.offsetTop }));
    for (const [index, { row, x, y }] of moves.entries()) {
      const was = before.current.get(row);
      if (!was) row.animate({ opacity: [0, 1] }, SLIDE);
      else if (was.x !== x || was.y !== y)
        row.animate({ transform: [`translate(${was.x - x}px, ${was.y - y}px)`, 'none'] }, SLIDE);
      if (was && was.index > index) row.animate(CLIMBED, { duration: 1600 });
    }
  }, [order]);
}

function rowsOf(list: RefObject<HTMLElement | null>): HTMLElement[] {
  return Array.from(list.current?.children ?? []) as HTMLElement[];
}
