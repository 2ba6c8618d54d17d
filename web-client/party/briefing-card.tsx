import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Json } from '../../shared/json.ts';
import type { RoomMessage } from '../../shared/protocol.ts';
import { Heading } from '../components/heading.tsx';
import { Overlay } from '../components/overlay.tsx';
import { messages } from '../i18n/messages.ts';
import { Badge, NameTag } from '../kit/badge.tsx';
import { bidiIsolate } from '../kit/bidi.ts';
import { Deadline } from '../kit/deadline.tsx';
import { isTouchScreen } from '../kit/media-queries.ts';
import type { LoadedGame } from '../load-game.ts';
import { occupantsOf } from '../room/occupants.ts';
import type { ScreenProps } from '../screens/screen-props.ts';
import { LazyDemo } from '../show/lazy-demo.ts';

interface Props extends ScreenProps {
  readonly card: NonNullable<RoomMessage['card']>;
  /** Stands above the names. */
  readonly children?: ComponentChildren;
}

/** The card before a match: the player's role, goal and controls, and who is ready. */
export function BriefingCard({ card, children, ...props }: Props): JSX.Element {
  const { session, room, game } = props;
  const { client } = game;
  const view = session.view.value;
  const occupants = occupantsOf(room, session.me.value, client.words);
  const mine = occupants.filter((occupant) => occupant.mine);
  const ready = card.ready.includes(session.me.value ?? '');
  const isReady = (seat: string): boolean =>
    room.seats.some(({ id, member }) => id === seat && card.ready.includes(member ?? ''));
  const button = useRef<HTMLButtonElement>(null);
  // Focus the button, so that Enter or Space presses it. It is never `disabled`, which would drop the focus.
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // With a big screen in the room, a phone keeps its card for the words.
  const holdsDemo = room.members.every(({ role }) => role !== 'display') && matchMedia('(min-height: 38rem)').matches;
  return (
    <Overlay>
      <section class="card brief panel stack" aria-label={game.title}>
        {mine.length > 0 ? (
          <div class={mine.length > 1 ? 'stack shared' : 'stack'} id="brief">
            {mine.map(({ seat, name, look }) => {
              const { role = client.words.seat(seat), goal, keys, touch } = client.brief(view, seat, occupants);
              return (
                <div class="stack" key={seat}>
                  <h1>
                    <Badge look={look} />{' '}
                    {mine.length > 1 ? `${bidiIsolate(name)} · ${role}` : messages.party.youAre(role)}
                  </h1>
                  <p class="goal">{goal}</p>
                  <p class="muted">{isTouchScreen() ? touch : keys}</p>
                </div>
              );
            })}
          </div>
        ) : (
          <>
            <Heading>{game.title}</Heading>
            <p class="goal">{goalOf(game, view)}</p>
            {!session.route.tv && <p class="muted">{messages.party.watching}</p>}
          </>
        )}
        {children}
        {holdsDemo && <LazyDemo {...props} />}
        <ul class="readiness">
          {occupants
            .filter(({ bot }) => !bot)
            .map(({ seat, name, look }) => (
              <li key={seat} data-ready={isReady(seat)}>
                <NameTag look={look} name={name} />
              </li>
            ))}
        </ul>
        {mine.length > 0 && (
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
      {session.route.tv && <LazyDemo {...props} />}
    </Overlay>
  );
}

export function goalOf({ client }: LoadedGame, view: Json): string {
  return (view !== null && client.goal?.(view)) || client.words.blurb;
}
