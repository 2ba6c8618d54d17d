import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { MemberTag } from './member-tag.tsx';
import { ranksOf } from './ranks.ts';

/** The party's points, once there are any. `below` leaves out that many of the top places. */
export function Scoreboard({ room, below = 0 }: { room: RoomMessage; below?: number }): JSX.Element | null {
  const ranks = ranksOf(room.night?.scores ?? []).filter(({ place }) => place > below);
  if (ranks.length === 0) return null;
  return (
    <section class="scoreboard panel">
      <h2>{messages.party.tonight}</h2>
      <ol>
        {ranks.flatMap(({ place, points, members }) =>
          members.map((member) => (
            <li key={member} value={place}>
              <span class="place muted">{place}</span>
              <MemberTag room={room} id={member} />
              <span class="display">{points}</span>
            </li>
          )),
        )}
      </ol>
    </section>
  );
}
