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

/**
 * The name of a shortcut key, in lower case. A key that types no Latin letter or digit, as on a Russian layout or the top row
 * of a French one, goes by its place.
 */
export function shortcutOf({
  key,
  code,
  shiftKey,
}: Pick<KeyboardEvent, 'key' | 'code'> & { shiftKey?: boolean }): string {
  const byPlace = /^\P{ASCII}$/u.test(key) || (code.startsWith('Digit') && !shiftKey);
  return (byPlace ? code.replace(/^(Key|Digit)/, '') : key).toLowerCase();
}
