import type { JSX } from 'preact';
import type { MemberId, MemberInfo, RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { partyMessages } from './i18n/messages.ts';
import { guestsOf, isSittingOut } from './players.ts';
import { TeamTag, teamColour } from './team-tag.tsx';
import '../styles/crowd.css';

interface Props {
  readonly room: RoomMessage;
  /** The member who stands out. */
  readonly lit?: MemberId | null;
}

/** Everybody's badge and name, by team if there are teams. */
export function Faces({ room, lit }: Props): JSX.Element {
  const guests = guestsOf(room);
  const list = (members: readonly MemberInfo[]): JSX.Element => (
    <ul class="faces">
      {members.map((member) => (
        <Face key={member.id} room={room} member={member} lit={member.id === lit} />
      ))}
    </ul>
  );
  if (!room.teams) return list(guests);
  const teamless = guests.filter(({ team }) => team === undefined);
  return (
    <>
      <div class="by-team" data-teams={room.teams.list.length}>
        {room.teams.list.map(({ name }, team) => {
          const members = guests.filter((guest) => guest.team === team);
          return (
            <div key={name} style={{ borderColor: teamColour(team) }}>
              <h3 style={{ color: teamColour(team) }}>
                <TeamTag team={team} name={name} /> <span class="muted">{members.length}</span>
              </h3>
              {list(members)}
            </div>
          );
        })}
      </div>
      {teamless.length > 0 && list(teamless)}
    </>
  );
}

function Face({ room, member, lit }: { room: RoomMessage; member: MemberInfo; lit: boolean }): JSX.Element {
  const note = member.away ? messages.seats.away : isSittingOut(room, member) && partyMessages.crowd.sittingOut;
  return (
    <li data-lit={lit} data-out={Boolean(note)}>
      <NameTag look={member.colour} name={member.name} />
      {note && <small>{note}</small>}
    </li>
  );
}
