import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Gives the game time to take the focus itself: its effects run a frame after it renders. */
const FOCUS_DELAY_MS = 200;

/** Focuses the board after a short delay, unless something else has the focus by then. */
export function focusBoardIfIdle(board: HTMLElement | null | undefined): void {
  setTimeout(() => document.activeElement === document.body && board?.focus({ preventScroll: true }), FOCUS_DELAY_MS);
}

/** Covers the sibling `.board` and makes it inert. Restores the focus on unmount. */
export function Overlay({ children }: { children: ComponentChildren }): JSX.Element {
  const overlay = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = overlay.current?.parentElement?.querySelector<HTMLElement>('.board');
    if (!board) return;
    const before = document.activeElement;
    board.inert = true;
    return () => {
      board.inert = false;
      if (!document.activeElement?.matches('body, .board-overlay *')) return;
      if (before instanceof HTMLElement && board.contains(before)) before.focus({ preventScroll: true });
      focusBoardIfIdle(board);
    };
  }, []);
  return (
    <div class="board-overlay" ref={overlay}>
      {children}
    </div>
  );
}
