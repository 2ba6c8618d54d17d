import type { JSX } from 'preact';
import type { MemberInfo, RoomMessage } from '../../shared/protocol.ts';
import { GamePicker } from '../components/game-picker.tsx';
import { Heading } from '../components/heading.tsx';
import { messages } from '../i18n/messages.ts';
import { Badge } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { partyMessages } from './i18n/messages.ts';
import { guestsOf } from './players.ts';
import { CornerCode } from './room-code.tsx';
import type { RoomProps } from './room-props.ts';
import { ScheduleStatus } from './schedule-status.tsx';
import '../styles/poll.css';

/** In a larger room, a phone shows a bar for each game in place of its voters' badges. */
const MAX_BADGES = 12;
/** On the big screen, the badges of all who may vote fit under one game. The area is in square rem. */
const BADGES = { area: 105, maxRem: 2 };

/** The vote on what to play next. */
export function Poll({ session, room, poll }: RoomProps & { poll: NonNullable<RoomMessage['poll']> }): JSX.Element {
  const { tv } = session.route;
  const voted = room.members.filter(({ id }) => poll.votes[id]);
  const total = new Set([...voted, ...guestsOf(room).filter(({ away }) => !away)]).size;
  const isCrowded = total > MAX_BADGES;
  const votesFor = (game: string): JSX.Element => {
    const voters = voted.filter(({ id }) => poll.votes[id] === game);
    return (
      <>
        {isCrowded && <Tally votes={voters.length} of={voted.length} />}
        {(tv || !isCrowded) && <Voters voters={voters} />}
      </>
    );
  };
  const badgeRem = Math.min(BADGES.maxRem, Math.sqrt(BADGES.area / total));
  return (
    <main
      class={tv ? 'interlude poll tv' : 'interlude poll'}
      data-crowded={isCrowded}
      style={{ '--badge': `${badgeRem}rem` }}
    >
      <CornerCode session={session} room={room} />
      <Heading>{messages.party.poll}</Heading>
      <GamePicker
        chosen={poll.votes[session.me.value ?? ''] ?? null}
        only={poll.games}
        choose={(game) => tv || session.send({ type: 'vote', game })}
        extra={votesFor}
      />
      <div class="poll-status">
        <Deadline at={poll.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
        {isCrowded && <p class="muted">{partyMessages.scores.voted(voted.length, total)}</p>}
        <ScheduleStatus session={session} room={room} />
      </div>
    </main>
  );
}

function Tally({ votes, of }: { votes: number; of: number }): JSX.Element {
  return (
    <span class="tally">
      <span class="length" style={{ width: `${(100 * votes) / (of || 1)}%` }} />
      <span>{votes}</span>
    </span>
  );
}

function Voters({ voters }: { voters: readonly MemberInfo[] }): JSX.Element {
  return (
    <span class="voters">
      {voters.map(({ id, colour }) => (
        <Badge key={id} look={colour} />
      ))}
    </span>
  );
}
