import { useComputed } from '@preact/signals';
import { type ComponentChildren, Fragment, type JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { UnlessHostAway, Waiting } from '../components/absences.tsx';
import { GuardedMount } from '../components/game-mount.tsx';
import { Heading } from '../components/heading.tsx';
import { focusBoardIfIdle, Overlay } from '../components/overlay.tsx';
import { messages } from '../i18n/messages.ts';
import { useRootClass } from '../kit/use-root-class.ts';
import { isSeated } from '../room/scene.ts';
import { playSounds } from '../room/sounds.ts';
import { tableOf } from '../room/table.ts';
import { MatchBar } from './match-bar.tsx';
import type { ScreenProps } from './screen-props.ts';

/** `card` is the one before the match, or its result. */
export function Match({ card, ...props }: ScreenProps & { card?: ComponentChildren }): JSX.Element {
  const { session, room, show } = props;
  useRootClass('in-match');
  return (
    <div class={session.route.tv ? 'match tv' : 'match'} data-phase={shownPhase(props)}>
      <MatchBar {...props} />
      <Stage {...props}>
        {room.phase === 'paused' && !room.card && <Paused {...props} />}
        {card}
      </Stage>
      <Waiting {...props} />
      {show && !room.settings.locked && <show.Invite room={room} />}
    </div>
  );
}

export function shownPhase({ session, room }: ScreenProps): string {
  return session.countdown.value > 0 ? 'countdown' : room.card ? 'card' : room.phase;
}

interface StageProps extends ScreenProps {
  /** The cards that lie over the board. They wait for the view, unless the table is covered and may have none. */
  readonly children?: ComponentChildren;
}

/** The board, its sounds and its countdown. When the table changes, the old board stays until the new one has a view. */
export function Stage({ session, room, game, children }: StageProps): JSX.Element {
  const { client } = game;
  const hasView = useComputed(() => session.view.value !== null).value;
  const shown = useRef<{ board: string; dropsIn: boolean }>(null);
  const wanted = `${game.id} ${room.match?.number} ${room.covered}`;
  if (hasView && shown.current?.board !== wanted)
    shown.current = { board: wanted, dropsIn: shown.current !== null && !isSeated(room, session.me.value) };
  const viewless = !hasView && (room.covered || !room.match);
  const { board, dropsIn } = (!viewless && shown.current) || {};
  const isCurrent = board === wanted;
  useLayoutEffect(() => (isCurrent ? playSounds(session, game, dropsIn) : undefined), [board, isCurrent]);
  const main = useRef<HTMLElement>(null);
  useEffect(() => {
    // The Start button had the focus, and has been unmounted.
    if (board) focusBoardIfIdle(main.current?.querySelector<HTMLElement>('.board'));
  }, [board]);
  const countdown = session.countdown.value;
  return (
    <main ref={main}>
      {board && (
        <GuardedMount
          key={board}
          class="board"
          tabIndex={-1}
          mount={(element) => client.mountMatch(element, tableOf(session, client))}
        />
      )}
      {countdown > 0 && (
        <p class="countdown display" role="timer" key={countdown}>
          {countdown}
        </p>
      )}
      <Fragment key={`over ${board}`}>{(isCurrent || viewless) && children}</Fragment>
    </main>
  );
}

export function Paused({ session, room, children }: ScreenProps & { children?: ComponentChildren }): JSX.Element {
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
        {children}
      </section>
    </Overlay>
  );
}
