import { useComputed } from '@preact/signals';
import { useRef } from 'preact/hooks';
import type { RoundProps } from './round-props.ts';

/** Whether the game gives a covered table a view. It is remembered, since there is no view while the table changes. */
export function useHasCover({ session, room, game }: RoundProps): boolean {
  const hasView = useComputed(() => session.view.value !== null).value;
  const seenIn = useRef<string>(undefined);
  if (room.covered && hasView) seenIn.current = game.id;
  return seenIn.current === game.id;
}
