import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { MemberTag } from './member-tag.tsx';

/** The party's points, once there are any. `from` skips that many of the leaders. */
export function Scoreboard({ room, from = 0 }: { room: RoomMessage; from?: number }): JSX.Element | null {
  const scores = room.night?.scores.slice(from) ?? [];
  if (scores.length === 0) return null;
  return (
    <section class="scoreboard panel">
      <h2>{messages.party.tonight}</h2>
      <ol>
        {scores.map(({ member, points }) => (
          <li key={member}>
            <MemberTag room={room} id={member} />
            <span class="display">{points}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}
