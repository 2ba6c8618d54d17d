import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Badge } from '../kit/badge.tsx';
import { Deadline } from '../kit/deadline.tsx';
import { Heading } from '../parts/heading.tsx';
import { Veil } from '../parts/veil.tsx';
import type { ScreenProps } from '../screens/screen-props.ts';
import { words } from '../words/words.ts';
import { MemberTag } from './member-tag.tsx';

/** Before a match: who you are, what you want and what to press. Those with no seat see who is ready. */
export function Card({
  visit,
  room,
  game,
  card,
}: ScreenProps & { card: NonNullable<RoomMessage['card']> }): JSX.Element {
  const { client } = game;
  const me = room.members.find(({ id }) => id === visit.me.value);
  const seat = room.seats.find(({ member }) => member === me?.id);
  const brief = seat && client.brief(visit.view.value, seat.id);
  const ready = card.ready.includes(me?.id ?? '');
  const seated = room.members.filter(({ id }) => room.seats.some(({ member }) => member === id));
  const button = useRef<HTMLButtonElement>(null);
  // So that Enter or Space says "Ready". It is never `disabled`, which would drop the focus.
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  return (
    <Veil>
      <section class="card brief panel stack" aria-label={game.title}>
        {me && seat && brief ? (
          <div class="stack" id="brief">
            <h1>
              <Badge look={me.colour} /> {words.evening.youAre(brief.role ?? client.words.seat(seat.id))}
            </h1>
            <p class="goal">{brief.goal}</p>
            <p class="muted">{matchMedia('(pointer: coarse)').matches ? brief.touch : brief.keys}</p>
          </div>
        ) : (
          <>
            <Heading>{game.title}</Heading>
            <p class="goal">{client.words.blurb}</p>
            {!visit.route.tv && <p class="muted">{words.evening.watching}</p>}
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
            onClick={() => ready || visit.send({ type: 'ready' })}
          >
            {ready ? words.evening.waitingForOthers : words.evening.ready}
          </button>
        )}
        <Deadline at={card.left} now={() => visit.sinceRoom()} word={words.evening.seconds} />
      </section>
    </Veil>
  );
}
