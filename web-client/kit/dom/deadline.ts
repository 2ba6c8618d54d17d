import type { MatchTime } from '../../../shared/game.ts';
import type { Table, Unmount } from '../game-client.ts';
import { CHECK_MS, secondsLeft, URGENT_SECONDS } from '../seconds-left.ts';
import { checkArguments } from './table.ts';
import { words } from './words.ts';

/**
 * Appends a count of the seconds until the match time that `deadlineOf` finds in the view. It stands still in a pause, and is
 * hidden while there is no deadline and once the match is over.
 */
export function mountDeadline<View>(
  parent: HTMLElement,
  table: Pick<Table<View, never>, 'view' | 'occupants' | 'stage' | 'now'>,
  deadlineOf: (view: View) => MatchTime | null | undefined,
): Unmount {
  checkArguments('mountDeadline', parent, table, deadlineOf);
  const { seconds } = words();
  const element = Object.assign(document.createElement('span'), { className: 'deadline display' });
  element.setAttribute('role', 'timer');

  const draw = (): void => {
    const at = table.stage.value === 'over' ? undefined : deadlineOf(table.view.value);
    const left = typeof at === 'number' && Number.isFinite(at) ? secondsLeft(at, table.now()) : undefined;
    const text = left === undefined ? '' : seconds(left);
    element.hidden = left === undefined;
    element.style.color = left !== undefined && left <= URGENT_SECONDS ? 'var(--bad)' : '';
    if (element.textContent !== text) element.textContent = text;
  };
  const unsubscribe = table.view.subscribe(draw);
  const timer = setInterval(draw, CHECK_MS);
  parent.append(element);
  return () => {
    unsubscribe();
    clearInterval(timer);
    element.remove();
  };
}
