/** Calls `listener` for key presses that are meant for the game, and not for a text field, a dialog or the browser. */
export function onGameKey(listener: (event: KeyboardEvent) => void): () => void {
  const filter = (event: KeyboardEvent): void => {
    if (event.isComposing || event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target instanceof Element && event.target.closest('input, textarea, select, dialog')) return;
    listener(event);
  };
  window.addEventListener('keydown', filter);
  return () => window.removeEventListener('keydown', filter);
}
