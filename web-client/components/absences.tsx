/** Says who the room is waiting for, and for how long. */
import type { JSX } from 'preact';
import type { MemberId, RoomMessage } from '../../shared/protocol.ts';
import { messages } from '../i18n/messages.ts';
import { bidiIsolate } from '../kit/bidi.ts';
import { Deadline } from '../kit/deadline.tsx';
import type { PageSession } from '../room/page-session.ts';
import { peopleOf } from '../room/people.ts';

interface Props {
  readonly session: PageSession;
  readonly room: RoomMessage;
}

function namesOf(room: RoomMessage, ids: readonly MemberId[]): string {
  return peopleOf(room)
    .filter(({ id }) => ids.includes(id))
    .map(({ name }) => bidiIsolate(name))
    .join(', ');
}

/** Shows `children`, which wait for the host, or else that the host is away and who will take over. */
export function UnlessHostAway({ session, room, children }: Props & { children?: string | false }): JSX.Element {
  const { succession, host, members } = room;
  if (!members.some(({ id, away }) => id === host && away)) return <>{children}</>;
  const { hostAway, nextHost, youNextHost } = messages.absence;
  if (!succession) return <>{hostAway}</>;
  return (
    <>
      {hostAway} {succession.member === session.me.value ? youNextHost : nextHost(namesOf(room, [succession.member]))}{' '}
      <Deadline at={succession.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
    </>
  );
}

export function Waiting({ session, room }: Props): JSX.Element {
  const { waiting } = room;
  return (
    <div class="waiting" role="status">
      {waiting && (
        <p>
          {messages.absence.waitingFor(namesOf(room, waiting.members))}{' '}
          <Deadline at={waiting.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
        </p>
      )}
    </div>
  );
}
