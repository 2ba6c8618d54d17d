import type { JSX } from 'preact';
import type { Visit } from '../room/visit.ts';
import { go } from '../route.ts';
import { words } from '../words/words.ts';

export function LeaveButton({ visit }: { visit: Visit }): JSX.Element {
  const leave = (): void => {
    visit.send({ type: 'leave' });
    go(null);
  };
  return (
    <button type="button" class="small" onClick={leave}>
      {words.bar.leave}
    </button>
  );
}
