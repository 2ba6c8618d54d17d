import type { ComponentType, FunctionComponent } from 'preact';
import { memo } from '../../../kit/memo.tsx';
import { isSame } from './is-same.ts';

/** Props that are built anew for each view are compared by their content. */
export function memoByContent<Props extends object>(Inner: FunctionComponent<Props>): ComponentType<Props> {
  return memo(Inner, isSame);
}
