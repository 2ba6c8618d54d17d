import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RefusalWords } from '../../shared/refusal.ts';
import { errorText, messages } from '../i18n/messages.ts';
import type { PageSession } from '../room/page-session.ts';

/** Shows "reconnecting", or else the latest refusal for about as long as it takes to read. */
export function Toast({ session, refusals }: { session: PageSession; refusals?: RefusalWords }): JSX.Element {
  const error = session.error.value;
  const text = error && errorText(error, refusals);
  useEffect(() => {
    if (!error) return;
    const dismiss = (): void => {
      session.error.value = null;
    };
    const timer = setTimeout(dismiss, 2000 + 70 * (text ?? '').length);
    return () => clearTimeout(timer);
  }, [session, error, text]);
  const { reconnecting, connecting } = messages.states;
  const isSeated = session.room.value?.seats.some(({ member }) => member === session.me.value);
  const shown = session.status.value === 'reconnecting' ? (isSeated ? reconnecting : connecting) : text;
  return <div role="alert">{shown && <p class="toast">{shown}</p>}</div>;
}
