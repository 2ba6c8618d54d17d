import type { JSX } from 'preact';
import { listedRooms } from '../api.ts';
import { messages } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { go } from '../route.ts';

/**
 * The publicly listed rooms. They come before "Create", so that a guest joins the party instead of starting another.
 */
export function OpenRooms(): JSX.Element | null {
  const rooms = useLoaded('rooms', listedRooms);
  if (!Array.isArray(rooms) || rooms.length === 0) return null;
  return (
    <nav class="open-rooms" aria-label={messages.home.open}>
      <p class="hint muted">{messages.home.open}</p>
      {rooms.map(({ code, host, people }) => (
        <button key={code} type="button" class="primary" onClick={() => go({ code, tv: false })}>
          <span>{code}</span> <bdi>{host}</bdi> <small>{messages.home.people(people)}</small>
        </button>
      ))}
    </nav>
  );
}
