/** A selector picks what one component shows, so that the component renders only when that changes. */
import { computed, type ReadonlySignal } from '@preact/signals';
import { useMemo } from 'preact/hooks';
import { isSame } from './is-same.ts';

/** A computed signal that keeps its value for as long as the content is the same. */
export function selector<Value>(select: () => Value): ReadonlySignal<Value> {
  let last: Value;
  return computed(() => {
    const next = select();
    if (!isSame(last, next)) last = next;
    return last;
  });
}

/** `select` is kept from the first render, so all that changes must reach it through signals. */
export function useSelector<Value>(select: () => Value): Value {
  return useMemo(() => selector(select), []).value;
}
