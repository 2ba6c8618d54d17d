import { lazy } from '../kit/lazy.tsx';
import { loadWithProfileText } from '../profile/i18n/messages.ts';

/** A lobby's way to the person's own shelf, and to the server's folder of files. */
export const Shelf = lazy(async () => (await loadWithProfileText(() => import('./shelf-button.tsx'))).ShelfButton);
