import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** A game may want the focus for itself, and its effects run a frame after it draws. */
const GAME_FIRST_MS = 200;

/** Gives the board the focus, if by then nothing else has it. */
export function catchFocus(board: HTMLElement | null | undefined): void {
  setTimeout(() => document.activeElement === document.body && board?.focus({ preventScroll: true }), GAME_FIRST_MS);
}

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
      if (before instanceof HTMLElement && board.contains(before)) before.focus({ preventScroll: true });
      catchFocus(board);
    };
  }, []);
  return (
    <div class="veil" ref={veil}>
      {children}
    </div>
  );
}
