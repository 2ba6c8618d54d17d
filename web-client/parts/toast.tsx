import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { RefusalWords } from '../../shared/refusal.ts';
import type { Visit } from '../room/visit.ts';
import { wordError, words } from '../words/words.ts';

/** Shows that the socket is down, or else the latest refusal, for about as long as it takes to read. */
export function Toast({ visit, refusals }: { visit: Visit; refusals?: RefusalWords }): JSX.Element {
  const error = visit.error.value;
  const text = error && wordError(error, refusals);
  useEffect(() => {
    if (!error) return;
    const forget = (): void => {
      visit.error.value = null;
    };
    const timer = setTimeout(forget, 2000 + 70 * (text ?? '').length);
    return () => clearTimeout(timer);
  }, [visit, error, text]);
  const shown = visit.status.value === 'reconnecting' ? words.states.reconnecting : text;
  return <div role="alert">{shown && <p class="toast">{shown}</p>}</div>;
}
