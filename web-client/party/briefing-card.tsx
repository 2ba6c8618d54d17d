import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Heading } from '../components/heading.tsx';
import { Overlay } from '../components/overlay.tsx';
import { messages } from '../i18n/messages.ts';
import { Badge } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { isTouchScreen } from '../kit/media-queries.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { MemberTag } from './member-tag.tsx';

/** The card before a match: the player's role, goal and controls, and who is ready. */
export function BriefingCard({
  session,
  room,
  game,
  card,
}: ScreenProps & { card: NonNullable<RoomMessage['card']> }): JSX.Element {
  const { client } = game;
  const me = room.members.find(({ id }) => id === session.me.value);
  const seat = room.seats.find(({ member }) => member === me?.id);
  const brief = seat && client.brief(session.view.value, seat.id);
  const ready = card.ready.includes(me?.id ?? '');
  const seated = room.members.filter(({ id }) => room.seats.some(({ member }) => member === id));
  const button = useRef<HTMLButtonElement>(null);
  // Focus the button, so that Enter or Space presses it. It is never `disabled`, which would drop the focus.
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <Overlay>
      <section class="card brief panel stack" aria-label={game.title}>
        {me && seat && brief ? (
          <div class="stack" id="brief">
            <h1>
              <Badge look={me.colour} /> {messages.party.youAre(brief.role ?? client.words.seat(seat.id))}
            </h1>
            <p class="goal">{brief.goal}</p>
            <p class="muted">{isTouchScreen() ? brief.touch : brief.keys}</p>
          </div>
        ) : (
          <>
            <Heading>{game.title}</Heading>
            <p class="goal">{client.words.blurb}</p>
            {!session.route.tv && <p class="muted">{messages.party.watching}</p>}
          </>
        )}
        <ul class="readiness">
          {seated.map(({ id }) => (
            <li key={id} data-ready={card.ready.includes(id)}>
              <MemberTag room={room} id={id} />
            </li>
          ))}
        </ul>
        {seat && (
          <button
            type="button"
            class="primary"
            ref={button}
            aria-describedby="brief"
            aria-disabled={ready}
            onClick={() => ready || session.send({ type: 'ready' })}
          >
            {ready ? messages.party.waitingForOthers : messages.party.ready}
          </button>
        )}
        <Deadline at={card.left} now={() => session.sinceRoom()} format={messages.party.seconds} />
      </section>
    </Overlay>
  );
}
