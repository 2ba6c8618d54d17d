import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Covers the board beside it, from the keyboard and screen readers too, and gives the focus back when it lifts. */
export function Veil({ children }: { children: ComponentChildren }): JSX.Element {
  const veil = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = veil.current?.parentElement?.querySelector<HTMLElement>('.board');
    if (!board) return;
    const before = document.activeElement;
    board.inert = true;
    return () => {
      board.inert = false;
      if (!document.activeElement?.matches('body, .veil *')) return;
      (before instanceof HTMLElement && board.contains(before) ? before : board).focus({ preventScroll: true });
    };
  }, []);
  return (
    <div class="veil" ref={veil}>
      {children}
    </div>
  );
}
