import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { GamePicker } from '../components/game-picker.tsx';
import { Heading } from '../components/heading.tsx';
import { messages } from '../i18n/messages.ts';
import { Badge } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';

/** The vote on what to play next. */
export function Poll({ session, room, poll }: ScreenProps & { poll: NonNullable<RoomMessage['poll']> }): JSX.Element {
  const { tv } = session.route;
  const voters = (game: string): JSX.Element => (
    <span class="voters">
      {room.members
        .filter(({ id }) => poll.votes[id] === game)
        .map(({ id, colour }) => (
          <Badge key={id} look={colour} />
        ))}
    </span>
  );
  return (
    <main class={tv ? 'interlude poll tv' : 'interlude poll'}>
      {tv && <p class="corner-code display">{room.code}</p>}
      <Heading>{messages.party.poll}</Heading>
      <GamePicker
        chosen={poll.votes[session.me.value ?? ''] ?? null}
        choose={(game) => tv || session.send({ type: 'vote', game })}
        extra={voters}
      />
      <Deadline at={poll.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
    </main>
  );
}
