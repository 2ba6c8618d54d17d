import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { UnlessHostAway, Waiting } from '../components/absences.tsx';
import { GuardedMount } from '../components/game-mount.tsx';
import { Heading } from '../components/heading.tsx';
import { Invite } from '../components/invite.tsx';
import { focusBoardIfIdle, Overlay } from '../components/overlay.tsx';
import { messages } from '../i18n/messages.ts';
import { useRootClass } from '../kit/use-root-class.ts';
import { BriefingCard } from '../party/briefing-card.tsx';
import { playSounds } from '../room/sounds.ts';
import { tableOf } from '../room/table.ts';
import { MatchBar } from './match-bar.tsx';
import { Result } from './result.tsx';
import type { ScreenProps } from './screen-props.ts';

export function Match(props: ScreenProps): JSX.Element {
  const { session, room, game } = props;
  const { client } = game;
  const hasView = useComputed(() => session.view.value !== null).value;
  useEffect(() => playSounds(session, game), [session, game]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The Start button had the focus, and has been unmounted.
    if (hasView) focusBoardIfIdle(main.current?.querySelector<HTMLElement>('.board'));
  }, [hasView]);
  useRootClass('in-match');
  const countdown = session.countdown.value;
  return (
    <div
      class={session.route.tv ? 'match tv' : 'match'}
      data-phase={countdown > 0 ? 'countdown' : room.card ? 'card' : room.phase}
    >
      <MatchBar {...props} />
      <main ref={main}>
        {hasView && (
          <GuardedMount
            class="board"
            tabIndex={-1}
            mount={(element) => client.mountMatch(element, tableOf(session, client.words))}
          />
        )}
        {countdown > 0 && (
          <p class="countdown display" role="timer" key={countdown}>
            {countdown}
          </p>
        )}
        {room.card && hasView && <BriefingCard {...props} card={room.card} />}
        {room.phase === 'paused' && !room.card && hasView && <Paused {...props} />}
        {room.phase === 'over' && hasView && <Result {...props} />}
      </main>
      <Waiting {...props} />
      {session.route.tv && !room.settings.locked && <Invite room={room} />}
    </div>
  );
}

function Paused({ session, room }: ScreenProps): JSX.Element {
  const { pausedBy } = room;
  const { restarted, notSaving, pausedHint } = messages.match;
  const isHost = session.isHost.value;
  const reason = pausedBy === 'restart' ? restarted : pausedBy === 'storage' ? notSaving : !isHost && pausedHint;
  return (
    <Overlay>
      <section class="card panel stack">
        <Heading>{messages.match.paused}</Heading>
        {reason && (
          <p class="muted">
            {reason === pausedHint ? (
              <UnlessHostAway session={session} room={room}>
                {reason}
              </UnlessHostAway>
            ) : (
              reason
            )}
          </p>
        )}
        {isHost && pausedBy !== 'storage' && (
          <button type="button" class="primary" onClick={() => session.send({ type: 'resume' })}>
            {messages.bar.resume}
          </button>
        )}
      </section>
    </Overlay>
  );
}
