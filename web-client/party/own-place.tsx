import type { JSX } from 'preact';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { partyMessages } from './i18n/messages.ts';
import { isSeatlessHost } from './players.ts';
import type { RoomProps } from './room-props.ts';
import { TeamTag } from './team-tag.tsx';
import '../styles/crowd.css';

/** The member's own row in a room with tables, with Sit out or Play. */
export function OwnPlace({ session, room }: RoomProps): JSX.Element | null {
  const me = room.members.find(({ id }) => id === session.me.value);
  if (!me) return null;
  const text = partyMessages.crowd;
  if (isSeatlessHost(room, me)) return <p class="muted">{text.hosting}</p>;
  const { sittingOut, team } = me;
  const teamName = team === undefined ? undefined : room.teams?.list[team]?.name;
  return (
    <div class="own-place seat mine">
      <span class="who">
        <NameTag look={me.colour} name={me.name} />
        <small>{sittingOut ? text.sittingOut : messages.seats.you}</small>
        {team !== undefined && teamName && <TeamTag team={team} name={teamName} />}
      </span>
      <span class="row">
        <button
          type="button"
          class={sittingOut ? 'small primary' : 'small'}
          onClick={() => session.send({ type: sittingOut ? 'play' : 'sit-out' })}
        >
          {sittingOut ? text.play : text.sitOut}
        </button>
      </span>
    </div>
  );
}
