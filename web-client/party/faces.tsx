import type { JSX } from 'preact';
import type { MemberInfo, RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { partyMessages } from './i18n/messages.ts';
import { guestsOf, isSittingOut } from './players.ts';
import { TeamTag, teamColour } from './team-tag.tsx';
import '../styles/crowd.css';

interface Props {
  readonly room: RoomMessage;
  /** Returns an `li` with a key. */
  face(member: MemberInfo): JSX.Element;
}

/** Everybody in the room, by team if there are teams. */
export function Faces({ room, face }: Props): JSX.Element {
  const guests = guestsOf(room);
  const list = (members: readonly MemberInfo[]): JSX.Element => <ul class="faces">{members.map(face)}</ul>;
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

/** Why a member would not be dealt in, or else nothing. */
export function noteOn(room: RoomMessage, member: MemberInfo): string {
  if (member.away) return messages.seats.away;
  return isSittingOut(room, member) ? partyMessages.crowd.sittingOut : '';
}
