import type { RefObject } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';

/** Returns a ref for a `<dialog>`, which opens as a modal when it mounts. With `dismissible`, a tap beside it closes it. */
export function useModal({ dismissible = false } = {}): RefObject<HTMLDialogElement | null> {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    dialog.current?.showModal();
    if (dismissible && dialog.current) closeOnBackdrop(dialog.current);
  }, []);
  return dialog;
}

/** `closedby="any"` acts before the click, so the second half of a double tap would close what the first has opened. */
function closeOnBackdrop(dialog: HTMLDialogElement): void {
  const isOutside = ({ target, clientX: x, clientY: y }: MouseEvent): boolean => {
    const { left, right, top, bottom } = dialog.getBoundingClientRect();
    return target === dialog && (x < left || x > right || y < top || y > bottom);
  };
  let pressedOutside = false;
  dialog.addEventListener('pointerdown', (event) => {
    pressedOutside = isOutside(event);
  });
  dialog.addEventListener('click', (event) => pressedOutside && isOutside(event) && dialog.close());
}
