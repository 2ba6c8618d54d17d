import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { download } from '../kit/download.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { PageSession } from '../room/page-session.ts';
import { loadResultsMessages } from './i18n/messages.ts';

/** The host's button for the night's results. The code that writes the file is downloaded when it is pressed. */
export function SaveResults({ session, room }: { session: PageSession; room: RoomMessage }): JSX.Element | null {
  const words = useLoaded('results', loadResultsMessages);
  if (!words || words instanceof Error) return null;
  const save = (): void =>
    void download(() => import('./save-results.ts')).then(({ saveResults }) => saveResults(session, room));
  return (
    <button type="button" disabled={session.status.value !== 'in'} onClick={save}>
      {words.save}
    </button>
  );
}
