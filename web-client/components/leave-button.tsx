import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';
import { go } from '../route.ts';
import { ConfirmButton } from './confirm-button.tsx';

export function LeaveButton({ session }: { session: PageSession }): JSX.Element {
  const leave = (): void => {
    session.send({ type: 'leave' });
    go(null);
  };
  return (
    <ConfirmButton class="small" question={{ title: messages.confirm.leave, action: messages.bar.leave }} act={leave} />
  );
}
