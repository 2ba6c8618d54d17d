import type { JSX } from 'preact';
import { NameField } from '../components/name-field.tsx';
import { messages } from '../i18n/messages.ts';
import { NameTag } from '../kit/badge.tsx';
import { partyMessages } from './i18n/messages.ts';
import { isSeatlessHost } from './players.ts';
import type { RoomProps } from './room-props.ts';
import '../styles/crowd.css';

/** The field for one's name, under the name that the room has given, if it has. */
export function OwnName({ session, room }: RoomProps): JSX.Element | null {
  const me = room.members.find(({ id }) => id === session.me.value);
  const rename = (name: string): void => session.rename(name);
  // A name could carry a secret to another table, so the server refuses a new one.
  const mayRename = !room.round?.secret;
  if (!room.settings.friendlyNames) return mayRename ? <NameField assignedName={me?.name} onName={rename} /> : null;
  if (!me || isSeatlessHost(room, me)) return null;
  return (
    <>
      <p class="given-name panel">
        <span class="muted">{partyMessages.crowd.youAre}</span> <NameTag look={me.colour} name={me.name} />
      </p>
      {mayRename && <NameField label={messages.join.typedName} onName={rename} />}
    </>
  );
}
