import type { JSX } from 'preact';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Badge } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { GamePicker } from '../parts/game-picker.tsx';
import { Heading } from '../parts/heading.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { words } from '../words/words.ts';

/** The vote on what to play next. */
export function Poll({ visit, room, poll }: ScreenProps & { poll: NonNullable<RoomMessage['poll']> }): JSX.Element {
  const { tv } = visit.route;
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
      <Heading>{words.evening.poll}</Heading>
      <GamePicker
        chosen={poll.votes[visit.me.value ?? ''] ?? null}
        choose={(game) => tv || visit.send({ type: 'vote', game })}
        extra={voters}
      />
      <Deadline at={poll.left} now={() => visit.sinceRoom()} word={words.evening.seconds} />
    </main>
  );
}
