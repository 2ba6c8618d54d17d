import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A game may want the focus for itself, and its effects run a frame after it draws. */
const FOCUS_DELAY_MS = 200;

/** Gives the board the focus, if by then nothing else has it. */
export function focusBoardIfIdle(board: HTMLElement | null | undefined): void {
  setTimeout(() => document.activeElement === document.body && board?.focus({ preventScroll: true }), FOCUS_DELAY_MS);
}

/** Covers the board beside it, from the keyboard and screen readers too, and gives the focus back when it lifts. */
export function Overlay({ children }: { children: ComponentChildren }): JSX.Element {
  const overlay = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const board = overlay.current?.parentElement?.querySelector<HTMLElement>('.board');
    if (!board) return;
    const before = document.activeElement;
    board.inert = true;
    return () => {
      board.inert = false;
      if (!document.activeElement?.matches('body, .veil *')) return;
      if (before instanceof HTMLElement && board.contains(before)) before.focus({ preventScroll: true });
      focusBoardIfIdle(board);
    };
  }, []);
  return (
    <div class="veil" ref={overlay}>
      {children}
    </div>
  );
}
