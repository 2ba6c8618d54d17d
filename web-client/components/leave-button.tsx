import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';
import { go } from '../route.ts';

export function LeaveButton({ session }: { session: PageSession }): JSX.Element {
  const leave = (): void => {
    session.send({ type: 'leave' });
    go(null);
  };
  return (
    <button type="button" class="small" onClick={leave}>
      {messages.bar.leave}
    </button>
  );
}
