import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { messages } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import type { RoomProps } from '../party/room-props.ts';
import { loadWithText } from '../replays/i18n/messages.ts';

const loadList = (): Promise<typeof import('../replays/past-matches.tsx')> =>
  loadWithText(() => import('../replays/past-matches.tsx'));

/** The room's finished matches. Nothing is fetched until the list is expanded. */
export function MatchHistory({ session, room }: RoomProps): JSX.Element {
  const [open, setOpen] = useState(false);
  const list = useLoaded(open ? 'history' : undefined, loadList);
  const me = room.members.find(({ id }) => id === session.me.value);
  return (
    <details class="history" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{messages.match.history}</summary>
      {list instanceof Error ? (
        <p class="problem">{messages.states.unreachable}</p>
      ) : (
        list && <list.PastMatches path={`api/rooms/${room.code}/matches`} ownName={me?.name} />
      )}
    </details>
  );
}
