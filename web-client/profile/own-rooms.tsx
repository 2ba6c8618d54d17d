import type { JSX } from 'preact';
import type { Profile } from '../../shared/profile.ts';
import { fetchAsDevice } from '../api.ts';
import { messages } from '../i18n/messages.ts';
import { useLoaded } from '../kit/use-loaded.ts';
import { formatTime } from '../replays/format.ts';
import { go } from '../route.ts';
import './own-rooms.css';

const MOST_SHOWN = 4;

async function fetchRooms(): Promise<Profile['rooms']> {
  const response = await fetchAsDevice('GET', 'api/profile');
  return response.ok ? (await response.json()).rooms : [];
}

/** The latest rooms that this device has joined and that are still open. */
export function OwnRooms(): JSX.Element | null {
  const rooms = useLoaded('rooms', fetchRooms);
  if (!rooms || rooms instanceof Error || rooms.length === 0) return null;
  return (
    <nav class="own-rooms" aria-label={messages.home.ownRooms}>
      <p class="hint muted">{messages.home.ownRooms}</p>
      {rooms.slice(0, MOST_SHOWN).map(({ code, joinedAt }) => (
        <button key={code} type="button" class="small" onClick={() => go({ code, tv: false })}>
          {code} <small class="muted">{formatTime(joinedAt)}</small>
        </button>
      ))}
    </nav>
  );
}
