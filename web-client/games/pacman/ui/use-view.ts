import { useComputed } from '@preact/signals';
import type { AnyView } from '../../../../shared/games/pacman/view.ts';
import type { PacmanTable } from '../table.ts';

/**
 * Renders the component again only when `select` gives another value, and not for every view. `select` must not depend
 * on props that change.
 */
export function useView<Value>(table: PacmanTable, select: (view: AnyView) => Value): Value {
  return useComputed(() => select(table.view.value)).value;
}
