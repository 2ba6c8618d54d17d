import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { ConfirmButton } from '../components/confirm-button.tsx';
import { messages } from '../i18n/messages.ts';
import { partyMessages } from './i18n/messages.ts';
import { guestsOf } from './players.ts';
import type { RoomProps } from './room-props.ts';
import { TeamTag } from './team-tag.tsx';
import { TeamsDialog } from './teams-dialog.tsx';

/** The teams, with Join for a member who may still choose, and the host's buttons. */
export function Teams(props: RoomProps): JSX.Element | null {
  const { session, room } = props;
  const { teams } = room;
  const guests = guestsOf(room);
  // There is no `night` while a round is played.
  const mayEdit = session.isHost.value && room.night;
  if (!teams) return mayEdit && guests.length > 1 ? <EditTeams {...props} /> : null;
  const me = guests.find(({ id }) => id === session.me.value);
  const isFixed = room.night?.scores.some(({ member }) => member === me?.id) ?? true;
  const mayChoose = me && (session.isHost.value || (teams.open && !isFixed));
  // At several tables a member's own row names their team.
  if (!mayChoose && !session.isHost.value && (room.lobby?.tables || room.round)) return null;
  const text = partyMessages.teams;
  return (
    <section class="teams panel stack">
      <h2>{text.heading}</h2>
      <ul>
        {teams.list.map(({ name }, team) => (
          <li key={name} class={team === me?.team ? 'seat mine' : 'seat'}>
            <span class="who">
              <TeamTag team={team} name={name} />
              <small>{messages.home.people(guests.filter((guest) => guest.team === team).length)}</small>
            </span>
            {team === me?.team ? (
              <span class="row hint">{text.yours}</span>
            ) : (
              mayChoose && (
                <span class="row">
                  <button
                    type="button"
                    class="small"
                    aria-label={partyMessages.hosting.about(text.join, name)}
                    onClick={() => session.send({ type: 'team', team })}
                  >
                    {text.join}
                  </button>
                </span>
              )
            )}
          </li>
        ))}
      </ul>
      {mayEdit && <EditTeams {...props} />}
    </section>
  );
}

function EditTeams(props: RoomProps): JSX.Element {
  const { session, room } = props;
  const [editing, setEditing] = useState(false);
  const text = partyMessages.teams;
  return (
    <div class="edit-teams">
      <button type="button" class="small" onClick={() => setEditing(true)}>
        {room.teams ? text.edit : text.make}
      </button>
      {room.teams && (
        <ConfirmButton
          class="small"
          question={{ title: text.confirmRemove, action: text.remove }}
          act={() => session.send({ type: 'teams', names: [] })}
        />
      )}
      {editing && <TeamsDialog {...props} close={() => setEditing(false)} />}
    </div>
  );
}
