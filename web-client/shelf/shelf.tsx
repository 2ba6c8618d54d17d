import type { ShelfFile } from '../../shared/profile.ts';
import { lazy } from '../kit/lazy.tsx';
import { loadWithProfileText } from '../profile/i18n/messages.ts';

export interface ShelfProps {
  /** Such as `words`, `maze` or `map`. */
  readonly kind: string;
  /** What the person is using now. It is put on their shelf. */
  readonly kept?: Omit<ShelfFile, 'kind'>;
  /** Is handed a file from the shelf, as if it had been picked from the disk. */
  use(file: File): void;
}

/** A lobby's way to the person's own shelf, and to the server's folder of files. */
export const Shelf = lazy<ShelfProps>(
  async () => (await loadWithProfileText(() => import('./shelf-button.tsx'))).ShelfButton,
);
